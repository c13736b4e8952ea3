#include "application.h"
#include "base/installation.h"
#include "base/job.h"
#include "co2.h"
#include "command.h"
#include "services/image_order.h"

#include <CLI/CLI.hpp>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace stratarank::app {
namespace {

constexpr int failure = 1;
constexpr int bad_input = 2;

void add_language(CLI::App& command) {
  command
      .add_option_function<std::string>(
          "--language", ui::insist_on_language,
          "Of the window, reports and figures; by default the system's")
      ->check(CLI::IsMember(ui::language_codes()));
}

void define_commands(CLI::App& program, Arguments& given) {
  const auto add = [&](const char* name, const char* purpose, void (*run)(const Arguments&)) {
    return program.add_subcommand(name, purpose)->callback([run, &given] { run(given); });
  };
  const auto add_study = [&](CLI::App* command) {
    command->add_option("STUDY", given.file, "The study file")->required();
  };
  const auto add_run_options = [&](CLI::App* command) {
    const std::map<std::string, PresetName> presets{{"quick", PresetName::quick},
                                                    {"standard", PresetName::standard},
                                                    {"paper", PresetName::paper}};
    command
        ->add_option_function<std::string>(
            "--preset",
            [&given, presets](const std::string& name) { given.preset = presets.at(name); },
            "How much work to do")
        ->check(CLI::IsMember(presets))
        ->default_str("standard");
    command->add_option("--seed", given.seed, "The seed of all random numbers")
        ->capture_default_str();
  };
  const auto add_json = [&](CLI::App* command) {
    command->add_flag("--json", given.json, "Print JSON");
  };
  const auto add_interpretation = [&](CLI::App* command, const char* purpose) {
    return command->add_option("--interpretation", given.interpretation, purpose);
  };
  const auto add_endpoint = [&](CLI::App* command, const char* purpose) {
    auto* address = command->add_option("--url", given.address, purpose);
    return std::pair{address, command->add_option("--model", given.model, "The service's model")};
  };
  const auto add_reader = [&](CLI::App* command) {
    const auto [address, model] =
        add_endpoint(command, "Read with the language model of this chat endpoint");
    model->needs(address);
    return address;
  };

  auto* command = add("rank", "Run what is missing, and print the ranking", rank);
  add_study(command);
  add_run_options(command);
  command->add_flag("--gpu-flow", given.solves_on_device,
                    "Solve linear flow models on the GPU too");
  add_json(command);

  command = add("generate", "Write realisations as gray PNG images", generate);
  add_study(command);
  add_interpretation(command, "Whose realisations")->required();
  command->add_option("--count", given.count, "How many")
      ->required()
      ->check(CLI::Range(1, 100'000));
  command->add_option("--out", given.out, "The folder to write to")->required();
  add_run_options(command);

  command = add("solve", "Print the heads at the wells for one field", solve);
  add_study(command);
  command->add_option("--field", given.field, "A gray image, or a raster of values")->required();
  add_interpretation(command, "Add this interpretation's own boundaries and sources");
  command->add_option("--modflow", given.out, "Also write the model for MODFLOW 6 to this folder");

  command = add("wells", "Print a well table, or a study's, as it was understood", wells);
  command->add_option("FILE", given.file, "A well table or a study file")->required();
  command->add_option("--locations", given.locations, "A second table, with the coordinates");
  command->add_option("--sheet", given.sheet, "The sheet of a workbook");
  command->add_option("--decimal", given.decimal, "The decimal mark")
      ->check(CLI::IsMember({"point", "comma"}));

  command = add("read", "Print the scene that a text was read as", read);
  add_study(command);
  add_interpretation(command, "Whose text")->required();
  command->add_flag("--save", given.save, "Keep the model's scene in the study")
      ->needs(add_reader(command));

  command = add("reword", "Have a language model propose other wordings of a text", reword);
  add_study(command);
  add_interpretation(command, "Whose text")->required();
  add_endpoint(command, "The chat endpoint").first->required();
  command->add_option("--count", given.count, "How many (5)")->check(CLI::Range(1, 20));
  command->add_flag("--save", given.save, "Add them to the study");

  command = add("draw", "Have an image service draw a text, and rank by its images", draw);
  add_study(command);
  add_interpretation(command, "Whose text")->required();
  command->add_option("--service", given.service, "The kind of service")
      ->required()
      ->check(CLI::IsMember({"openai", "gemini", "automatic1111"}));
  add_endpoint(command, "Its address, if not the usual one");
  command->add_option("--count", given.count, "How many images to have in all (20)")
      ->check(CLI::Range(fewest_drawn_images, most_image_count));
  command->add_flag("--yes", given.confirmed, "Send the requests, and not only count them");

  command = add("report", "Write a report of the latest run", report);
  add_study(command);
  command->add_option("--out", given.out, "A .pdf, .html or .csv file")->required();
  add_language(*command);

  command =
      add("export", "Write the latest run's fields or figures, or a MODFLOW 6 model", export_model);
  command->add_option("--format", given.format, "What to write")
      ->check(CLI::IsMember({"modflow", "fields", "figures"}))
      ->capture_default_str();
  add_study(command);
  command->add_option("--out", given.out, "The folder to write to")->required();
  add_interpretation(command, "Whose MODFLOW model; the winner's if not given");
  command->add_option("--case", given.case_name, "Which case; the first if not given");
  add_language(*command);

  command = add("bench", "Measure figures of the manual again", bench);
  command->add_option("NAME", given.benchmark, "The benchmark")
      ->required()
      ->check(
          CLI::IsMember({"co2-coverage", "co2-sampler", "co2-schedule", "co2-simulator",
                         "co2-surrogate", "flow", "growth", "ranking", "reader", "run", "window"}));
  command
      ->add_option("--refined", given.refined_count, "For ranking: how many cases to refine (15)")
      ->check(CLI::Range(0, 100'000));
  command->add_option("--study", given.file,
                      "For run and the co2 ones: a study in place of the usual");
  command
      ->add_option("--data", given.data, "For ranking: the folder with the Herten and SPE fields")
      ->capture_default_str();
  command->add_option("--descriptions", given.file, "For reader: a set of descriptions with facts");
  add_reader(command);
  command->add_option("--cases", given.count, "How many cases (925 for ranking)")
      ->check(CLI::Range(1, 100'000));
  add_run_options(command);
  add_json(command);
}

int run(int count, char** words) {
  CLI::App program("Ranks written geological interpretations against measured heads.",
                   "stratarank");
  program.set_version_flag("--version", std::string("stratarank ") + program_version());
  program.require_subcommand(0, 1);
  Arguments given;
  program.add_option("STUDY", given.file, "With no command: a study to open in the window");
  program.add_option("--example", given.example, "An example to open in the window")
      ->check(CLI::IsMember({"co2", "culebra", "johansen"}));
  add_language(program);
  define_commands(program, given);
  add_co2_commands(program);
  add_language(*program.get_subcommand("co2")->get_subcommand("report"));
  try {
    program.parse(count, words);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : bad_input;
  }
  if (program.get_subcommands().empty()) open_window(given);
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "Cannot write the result");
  return 0;
}

}  // namespace
}  // namespace stratarank::app

int main(int count, char** words) {
  using namespace stratarank;
#ifdef __GLIBC__
  // Every solve and training step frees megabytes that the next one needs again. Handing them back
  // to the system each time costs a sixth of a run.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
  try {
    return app::run(count, words);
  } catch (const BadInput& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return app::bad_input;
  } catch (const Stopped&) {
    std::fputs("Stopped. The next run goes on from here.\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "stratarank: %s\n", error.what());
  }
  return app::failure;
}
