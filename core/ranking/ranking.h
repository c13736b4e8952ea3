#pragma once

#include "ranking/evidence.h"
#include "ranking/paper_score.h"
#include "study/study.h"

namespace stratarank {

enum class Verdict { clear, weak, none_fits };

/// "clear", "weak" or "none-fits".
[[nodiscard]] std::string name_of(Verdict verdict);

/// One interpretation's result. Errors are in the study's unit of head.
struct Standing {
  std::string name;
  int rank = 0;
  double weight = 0;
  double log_evidence = 0;
  double fitted_rmse = 0;
  double held_out_rmse = 0;
  /// Set once the networks are trained, unless the inferred field has no steady state.
  std::optional<PaperScore> paper;
  double paper_weight = 0;
};

struct CaseRanking {
  std::string name;
  Verdict verdict = Verdict::weak;
  std::vector<Message> reasons;
  std::vector<Standing> standings;  ///< in the study's order
  double baseline_log_evidence = 0;
  std::optional<double> kriging_rmse;

  [[nodiscard]] int winner() const;
};

struct Ranking {
  CaseRanking overall;
  std::vector<CaseRanking> cases;
};

/// All that is known of one case before the networks are trained.
struct CaseEvidence {
  std::vector<Evidence> of_interpretations;
  double baseline_log_evidence = 0;  ///< of the best baseline
  std::optional<Eigen::VectorXd> kriging_residuals;
};

[[nodiscard]] Ranking rank_by_evidence(const Study& study,
                                       const std::vector<CaseEvidence>& evidence);

/// Adds the paper's score of simulated heads, given by case and then by interpretation. An empty
/// vector stands for a field with no steady state.
void add_paper_scores(const Study& study,
                      const std::vector<std::vector<Eigen::VectorXd>>& simulated, Ranking& ranking);

}  // namespace stratarank
