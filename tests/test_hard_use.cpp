#include "base/random.h"
#include "store/datasets.h"
#include "study_run.h"

#include <highfive/highfive.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

using namespace stratarank;
using namespace stratarank::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

using Clock = std::chrono::steady_clock;
using Files = std::map<fs::path, std::string>;

/// Work in a process of its own. Threads do not survive a fork, so this one never runs a study.
class Process {
 public:
  explicit Process(const std::function<std::string()>& work) {
    id_ = pipe(ends_.data()) == 0 ? fork() : -1;
    if (id_ < 0) throw std::runtime_error("Cannot fork.");
    if (id_ == 0) {
      std::string said;
      try {
        said = work();
      } catch (const std::exception& error) {
        said = error.what();
      }
      _exit(write(ends_[1], said.data(), said.size()) < 0 ? 1 : 0);
    }
    close(ends_[1]);
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() {
    kill();
    close(ends_[0]);
  }

  bool is_running() { return !ended(WNOHANG); }
  /// Whether that is what ended it.
  bool kill() {
    if (is_running()) ::kill(id_, SIGKILL);
    return ended(0) && WIFSIGNALED(*status_) && WTERMSIG(*status_) == SIGKILL;
  }
  /// What the work returned or threw.
  std::string result() {
    std::string said;
    for (char letter = 0; read(ends_[0], &letter, 1) == 1;) said += letter;
    return ended(0) && status_ == 0 ? said : "The process crashed.";
  }

 private:
  bool ended(int options) {
    if (int status = 0; !status_ && waitpid(id_, &status, options) == id_) status_ = status;
    return status_.has_value();
  }

  std::array<int, 2> ends_{};
  pid_t id_ = 0;
  std::optional<int> status_;
};

fs::path write_tiny_study(const Desk& desk) {
  auto study = write_small_study(desk);
  edit(study, "grid = [32, 32]", "grid = [10, 10]");
  // Calibrating a second interpretation would take most of the time, and stores nothing.
  const auto text = or_throw(read_bytes(study));
  write_text(study, text.substr(0, text.rfind("[[interpretation]]")));
  return study;
}

Plan plan_of(const fs::path& study) {
  RunOptions options = tiny();
  options.preset.realisations = 100;
  options.preset.architecture = {.pixels = 100, .hidden = 16, .latent = 4};
  return or_throw(make_plan(or_throw(load_study(study)), options));
}

/// Every digit of what rests on each stored stage, and then the notes.
std::string ranked(const fs::path& study) {
  Store store(Store::folder_of(study));
  const Outcome outcome = run_study(plan_of(study), store, {});
  const Standing& standing = outcome.ranking.overall.standings[0];
  return fmt::format("{} {} {} {}\n{}", standing.log_evidence,
                     outcome.ranking.overall.baseline_log_evidence, standing.paper.value().rmse,
                     Fingerprint(outcome.first_posteriors[0].best.field).hex(),
                     describe(outcome.notes));
}

Process ranking(const fs::path& study) {
  return Process([&] { return ranked(study); });
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  std::error_code none_yet;
  for (const auto& entry : fs::directory_iterator(folder, none_yet)) {
    if (entry.path().extension() == extension) files.push_back(entry.path());
  }
  return files;
}

/// The study and its finished stages. Each has its time, so that making it again counts as a loss.
Files to_keep(const fs::path& study) {
  auto files = files_in(Store::folder_of(study), ".h5");
  files.push_back(study);
  Files kept;
  for (const auto& file : files) {
    const auto name = file.filename().string();
    if (name.starts_with("checkpoint") || name.starts_with("latest")) continue;
    kept[file] = fmt::format("{} {}", fs::last_write_time(file).time_since_epoch().count(),
                             Fingerprint(or_throw(read_bytes(file))).hex());
  }
  return kept;
}

/// Lets a file grow only so far, which a program meets as it does a full disk.
void limit_files_to(rlim_t bytes) {
  std::signal(SIGXFSZ, SIG_IGN);
  const rlimit limit{bytes, bytes};
  setrlimit(RLIMIT_FSIZE, &limit);
}

Record sample_record() { return {{{"terms", Eigen::MatrixXd::Ones(3, 2)}}, {{"weights", {1, 2}}}}; }

}  // namespace

class TestHardUse : public QObject {
  Q_OBJECT

  std::string unbroken_;
  Clock::duration run_time_{};

 private slots:
  void initTestCase() {
    const Desk desk;
    const auto study = write_tiny_study(desk);
    const auto start = Clock::now();
    unbroken_ = ranking(study).result();
    run_time_ = Clock::now() - start;
    QVERIFY2(latest_options(study).has_value(), unbroken_.c_str());
  }

  void fifty_kills_lose_nothing_and_change_no_result() {
    Random random(10);
    for (int kills = 0; kills < 50;) {
      const int kills_before = kills;
      const Desk desk;
      const auto study = write_tiny_study(desk);
      const auto partials = [&] { return files_in(Store::folder_of(study), ".partial").size(); };
      for (bool was_killed = true; was_killed;) {
        const Files before = to_keep(study);
        const auto left_over = partials();
        Process run = ranking(study);
        std::this_thread::sleep_for(random.uniform(0, 0.7) * run_time_);
        // Writing takes a small part of the time, so half of the kills wait for it.
        if (random.chance(0.5)) {
          while (run.is_running() && partials() == left_over) std::this_thread::sleep_for(100us);
        }
        was_killed = kills < 50 && run.kill();
        kills += was_killed ? 1 : 0;
        if (!was_killed) QCOMPARE(run.result(), unbroken_);
        QVERIFY(std::ranges::includes(to_keep(study), before));
      }
      // A run that was timed on a busy machine would put every kill after the end.
      if (kills == kills_before) run_time_ /= 2;
    }
  }

  void a_study_is_whole_whenever_its_saving_is_killed() {
    const Desk desk;
    const std::array texts{std::string(100'000, 'a'), std::string(300'000, 'b')};
    const auto study = desk.write("study.toml", texts[0]);
    Random random(11);
    for (int kill = 0; kill < 50; ++kill) {
      Process saving([&]() -> std::string {
        for (std::size_t turn = 1;; ++turn) write_text(study, texts[turn % 2]);
      });
      std::this_thread::sleep_for(random.uniform(0, 10) * 1ms);
      QVERIFY(saving.kill());
      QVERIFY(std::ranges::contains(texts, or_throw(read_bytes(study))));
    }
  }

  void a_full_disk_is_named_and_loses_nothing() {
    const Desk desk;
    const auto study = write_tiny_study(desk);
    const auto with_room = [&](rlim_t bytes, const std::function<std::string()>& work) {
      return Process([&] {
               limit_files_to(bytes);
               return work();
             })
          .result();
    };
    const auto save = [&] {
      write_text(study, std::string(5000, '#'));
      return std::string("saved");
    };
    const Files at_first = to_keep(study);
    VERIFY_CONTAINS(with_room(100, save), "Cannot write");
    QVERIFY(to_keep(study) == at_first);

    for (const rlim_t bytes : {0, 1000, 10'000, 40'000}) {
      const Files before = to_keep(study);
      VERIFY_CONTAINS(with_room(bytes, [&] { return ranked(study); }), "Cannot write");
      QVERIFY(std::ranges::includes(to_keep(study), before));
      QVERIFY(files_in(Store::folder_of(study), ".partial").empty());
    }
    const Files finished = to_keep(study);
    QCOMPARE_GT(finished.size(), at_first.size());
    QCOMPARE(ranking(study).result(), unbroken_);
    QVERIFY(std::ranges::includes(to_keep(study), finished));
  }

  void two_programs_on_one_study_both_get_its_result() {
    for (const double head_start : {0.0, 0.1, 0.4}) {
      const Desk desk;
      const auto study = write_tiny_study(desk);
      Process first = ranking(study);
      std::this_thread::sleep_for(head_start * run_time_);
      QCOMPARE(ranking(study).result(), unbroken_);
      QCOMPARE(first.result(), unbroken_);
      const Files shared = to_keep(study);
      QCOMPARE(ranking(study).result(), unbroken_);
      QVERIFY(to_keep(study) == shared);
    }
  }

  void a_result_that_was_changed_is_named_as_damaged() {
    using HighFive::File;
    const auto replace_terms = [](File& file, const std::vector<std::size_t>& shape) {
      file.unlink("terms");
      file.createDataSet<double>("terms", HighFive::DataSpace(shape));
    };
    for (const auto& change : std::vector<std::function<void(File&)>>{
             [](File& file) { file.unlink("weights"); },
             [](File& file) { file.deleteAttribute("inputs"); },
             [](File& file) { file.getDataSet("terms").write_raw(std::vector(6, 0.0).data()); },
             [&](File& file) { replace_terms(file, {3, 2}); },
             [&](File& file) { replace_terms(file, {2, 3, 500}); },
             [&](File& file) { replace_terms(file, {1 << 20, 1 << 20}); },
             [&](File& file) { replace_terms(file, {}); }}) {
      const Desk desk;
      Store store(desk.path());
      store.save("kind", Fingerprint(1), sample_record());
      {
        File file(files_in(desk.path(), ".h5")[0].string(), File::ReadWrite);
        change(file);
      }
      QVERIFY(!store.load("kind", Fingerprint(1)));
      VERIFY_CONTAINS(describe(store.notes()), ".h5: This stored result was damaged");
      Process reading([&] {
        std::ignore = Store(desk.path(), Store::Access::only_read).load("kind", Fingerprint(1));
        return "";
      });
      VERIFY_CONTAINS(reading.result(), ".h5: This stored result is damaged");
    }
  }

  void a_result_from_before_the_list_of_contents_is_read() {
    const Desk desk;
    Store store(desk.path());
    store.save("kind", Fingerprint(1), sample_record());
    HighFive::File(files_in(desk.path(), ".h5")[0].string(), HighFive::File::ReadWrite)
        .deleteAttribute("contents");
    QCOMPARE(matrix_in(store.load("kind", Fingerprint(1)).value(), "terms", 3, 2).sum(), 6);
  }

  void an_older_result_is_read_though_its_heap_of_strings_is_damaged() {
    const Desk desk;
    Store store(desk.path());
    store.save("kind", Fingerprint(1), sample_record());
    const auto path = files_in(desk.path(), ".h5")[0];
    QVERIFY(!or_throw(read_bytes(path)).contains("GCOL"));
    {
      HighFive::File file(path.string(), HighFive::File::ReadWrite);
      for (const char* name : {"inputs", "contents"}) {
        const auto text = file.getAttribute(name).read<std::string>();
        file.deleteAttribute(name);
        file.createAttribute(name, text);
      }
    }
    // An object of no size in the heap makes HDF5 loop.
    auto bytes = or_throw(read_bytes(path));
    write_text(path, bytes.replace(bytes.find("GCOL") + 16, 16, 16, '\0'));
    QCOMPARE(matrix_in(store.load("kind", Fingerprint(1)).value(), "terms", 3, 2).sum(), 6);
  }

  void a_sound_file_with_the_wrong_datasets_is_refused() {
    const Desk desk;
    const auto study = write_tiny_study(desk);
    QCOMPARE(ranking(study).result(), unbroken_);
    for (const auto& path : files_in(Store::folder_of(study), ".h5")) {
      if (path.filename().string().starts_with("latest")) continue;
      const auto sound = or_throw(read_bytes(path));
      {
        HighFive::File file(path.string(), HighFive::File::ReadWrite);
        file.deleteAttribute("contents");
        const char* name = file.exist("terms") ? "terms" : file.exist("root") ? "root" : "weights";
        file.unlink(name);
        file.createDataSet(name, std::vector<std::vector<double>>{{1, 2}});
      }
      VERIFY_CONTAINS(ranking(study).result(), "or has it in another shape");
      write_text(path, sound);
    }
  }

  void results_are_not_written_through_a_link() {
    const Desk desk;
    const Desk elsewhere;
    const auto study = write_tiny_study(desk);
    fs::create_directory_symlink(elsewhere.path(), Store::folder_of(study));
    VERIFY_CONTAINS(ranking(study).result(), "not written through a link");
    QVERIFY(fs::is_empty(elsewhere.path()));
  }

  void the_two_flow_solvers_keep_their_results_apart() {
    const Desk desk;
    const auto study = write_tiny_study(desk);
    Process on_device([&] {
      Plan plan = plan_of(study);
      plan.options.solves_on_device = true;
      plan = or_throw(make_plan(plan.study, plan.options));
      Store store(Store::folder_of(study));
      std::ignore = run_study(plan, store, {});
      return latest_options(study).value().solves_on_device ? "on the device" : "in lanes";
    });
    QCOMPARE(on_device.result(), "on the device");
    QCOMPARE(ranking(study).result(), unbroken_);
    QVERIFY(!latest_options(study).value().solves_on_device);
  }
};

QTEST_APPLESS_MAIN(TestHardUse)
#include "test_hard_use.moc"
