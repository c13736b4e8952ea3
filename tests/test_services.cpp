#include "base/text.h"
#include "pipeline/plan.h"
#include "pipeline/reading.h"
#include "services/image_order.h"
#include "services/model_reader.h"
#include "services/prompts.h"
#include "sources/saved_scene.h"
#include "stand_in.h"

#include <QElapsedTimer>

#include <magic_enum/magic_enum.hpp>

#include <ranges>

using namespace stratarank;
using namespace stratarank::testing;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

using Drop = StandIn::Reply::Drop;

constexpr const char* key = "sk-made-up-key";

StandIn::Reply dropped(StandIn::Reply reply, Drop when) {
  reply.drop = when;
  return reply;
}

std::vector<std::string> texts_of(const std::vector<Message>& messages) {
  return {std::from_range, messages | std::views::transform(&Message::text)};
}

/// The message of what `act` throws.
std::string failure_of(const std::function<void()>& act) {
  try {
    act();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "nothing was thrown";
}

/// A small study, and a stand-in for one service.
struct Bench {
  explicit Bench(std::string name)
      : service(std::move(name)),
        study(or_throw(load_study(write_small_study(desk)))),
        endpoint(or_throw(choose_endpoint(
            *magic_enum::enum_cast<Service>(service), server.address(service), "model-1",
            service == "automatic1111" ? std::string("user:") + key : key))) {
    endpoint.first_wait = 1ms;
  }
  [[nodiscard]] ImageOrder order() const { return {endpoint, study, study.interpretations[0]}; }
  [[nodiscard]] StandIn::Reply image(int number) const {
    return image_reply(service, band_picture(number));
  }
  Node read() const {
    return read_with_model(endpoint, study.interpretations[0].text, study.site, study.field, {});
  }
  [[nodiscard]] int sent() const { return static_cast<int>(server.requests().size()); }

  Desk desk;
  StandIn server;
  std::string service;
  Study study;
  Endpoint endpoint;
};

void for_each_image_service() {
  QTest::addColumn<std::string>("service");
  for (const char* name : {"openai", "gemini", "automatic1111"})
    QTest::newRow(name) << std::string(name);
}

}  // namespace

class TestServices : public QObject {
  Q_OBJECT

 private slots:
  void init() {
    for (const char* name : {"STRATARANK_API_KEY", "OPENAI_API_KEY", "GEMINI_API_KEY"})
      qunsetenv(name);
  }

  void a_request_carries_the_text_the_outline_and_the_key_data() { for_each_image_service(); }
  void a_request_carries_the_text_the_outline_and_the_key() {
    QFETCH(std::string, service);
    Bench bench(service);
    // Not a raw string: moc misreads some, and then drops the tests that follow.
    bench.study = bench.desk.study(
        "[site]\n"
        "outline = [[0, 0], [2000, 0], [0, 1000]]\n"
        "[[feature]]\n"
        "name = \"Öxará\"\n"
        "line = [[10, 10], [990, 490]]\n"
        "[[interpretation]]\n"
        "name = \"A\"\n"
        "text = \"@gravel \\\"beds\\\" follow the Öxará (K > 1) <lora:x> #2 AND {}.\"");
    bench.server.script({bench.image(0)});
    QCOMPARE(joined(texts_of(bench.order().buy(1, {}))), "");
    const auto request = bench.server.requests().at(0);
    VERIFY_CONTAINS(
        request.prompt.toStdString(),
        service == "automatic1111"
            ? R"(@gravel "beds" follow the Öxará \(K  over  1\)  under lora:x over   no. 2 and {}.)"
            : bench.study.interpretations[0].text);
    VERIFY_CONTAINS(request.prompt.toStdString(),
                    "Öxará spans 0% to 50% from the left, and 50% to 75% from the top.");
    const auto gray_at = [&](double x, double y) {
      return qGray(request.outline.pixel(qRound(x * request.outline.width()),
                                         qRound(y * request.outline.height())));
    };
    QCOMPARE(gray_at(0.1, 0.35), 255);
    QCOMPARE(gray_at(0.8, 0.72), 255);
    QCOMPARE(gray_at(0.8, 0.35) + gray_at(0.1, 0.2) + gray_at(0.1, 0.8), 0);
    const auto bytes = QByteArray::fromStdString(bench.endpoint.key);
    QCOMPARE(request.headers[service == "gemini" ? "x-goog-api-key" : "authorization"],
             QByteArray(service == "gemini"   ? bytes
                        : service == "openai" ? "Bearer " + bytes
                                              : "Basic " + bytes.toBase64()));
  }

  void limits_errors_and_dropped_connections_are_tried_again_data() { for_each_image_service(); }
  void limits_errors_and_dropped_connections_are_tried_again() {
    QFETCH(std::string, service);
    Bench bench(service);
    bench.server.script({rate_limit(service), error_reply(503, "Busy."),
                         dropped(bench.image(0), Drop::before_reply),
                         dropped(bench.image(0), Drop::within_reply), bench.image(0)});
    auto order = bench.order();
    QElapsedTimer timer;
    timer.start();
    QCOMPARE(joined(texts_of(order.buy(1, {}))), "");
    QVERIFY(timer.elapsed() >= 1000);
    QCOMPARE(bench.sent(), 5);
    QCOMPARE(order.gallery().kept_count(), 1);
  }

  void refusals_empty_replies_blanks_and_duplicates_are_not_kept_data() {
    for_each_image_service();
  }
  void refusals_empty_replies_blanks_and_duplicates_are_not_kept() {
    QFETCH(std::string, service);
    Bench bench(service);
    QImage white(64, 64, QImage::Format_RGB32);
    white.fill(Qt::white);
    bench.server.script({refusal(service),
                         empty_reply(service),
                         bench.image(0),
                         image_reply(service, white),
                         image_reply(service, band_picture(0), "JPEG"),
                         bench.image(1),
                         {200, ""},
                         {200, "[1]"}});
    auto order = bench.order();
    const auto failures = texts_of(order.buy(8, {}));
    QCOMPARE(failures.size(), 6);
    VERIFY_CONTAINS(lower_case(failures[0]), service == "automatic1111" ? "blank" : "safety");
    VERIFY_CONTAINS(failures[1], "has no image");
    VERIFY_CONTAINS(failures[2], "blank");
    VERIFY_CONTAINS(failures[3], ".jpg is rejected: duplicate");
    QCOMPARE(bench.sent(), 8);
    QCOMPARE(bench.order().gallery().kept_count(), 2);
  }

  void a_broken_order_resumes_with_only_what_is_missing_data() { for_each_image_service(); }
  void a_broken_order_resumes_with_only_what_is_missing() {
    QFETCH(std::string, service);
    Bench bench(service);
    QCOMPARE(bench.order().requests_for(4), 4);
    QVERIFY(!exists(bench.desk.path() / "drawn_images"));
    bench.server.script(
        {bench.image(0), bench.image(1),
         error_reply(403, "No credit for " + QString::fromStdString(bench.endpoint.key))});
    VERIFY_CONTAINS(failure_of([&] { bench.order().buy(4, {}); }),
                    "status 403. No credit for [key]");

    auto order = bench.order();
    QCOMPARE(order.requests_for(4), 2);
    bench.server.script({bench.image(2), bench.image(3)});
    order.buy(2, {});
    QCOMPARE(bench.order().requests_for(4), 0);
    if (service == "automatic1111")
      QCOMPARE(bench.server.requests().back().json["seed"].toInt(), 4);

    Node document = bench.study.document;
    Node& table = *table_of(document, bench.study.interpretations[0]);
    order.apply_to(table, bench.study.file);
    table.set("struck", Node::array({Node::of_text(order.gallery().images()[1].file.filename())}));
    bench.study = bench.desk.study(format_toml(document));
    QCOMPARE(or_throw(make_plan(bench.study, {})).candidates[0].size, 30);
    QCOMPARE(bench.order().requests_for(4), 1);
    QCOMPARE(bench.sent(), 5);
    for (const auto& entry : fs::recursive_directory_iterator(bench.desk.path()))
      QVERIFY(!read_bytes(entry).value_or("").contains(key));
  }

  void a_service_that_brings_nothing_is_not_paid_for_long() {
    Bench bench("openai");
    bench.server.script(std::vector(10, bench.image(0)));
    VERIFY_CONTAINS(failure_of([&] { bench.order().buy(10, {}); }), "3 requests in a row");
    QCOMPARE(bench.sent(), 4);
    bench.server.script(std::vector(10, error_reply(500, "Out of memory.")));
    VERIFY_CONTAINS(failure_of([&] { bench.order().buy(10, {}); }), "Out of memory.");
    QCOMPARE(bench.sent(), 4 + 6);
    bench.server.script({error_reply(429, "Check your plan.", "insufficient_quota")});
    VERIFY_CONTAINS(failure_of([&] { bench.order().buy(10, {}); }), "Check your plan.");
  }

  void a_stop_keeps_the_image_under_way_and_ends_a_wait() {
    Bench bench("gemini");
    for (auto reply : {bench.image(0), rate_limit("gemini")}) {
      std::stop_source stop;
      reply.on_arrival = [&] { stop.request_stop(); };
      bench.server.script({reply, bench.image(1)});
      QVERIFY_THROWS_EXCEPTION(Stopped, bench.order().buy(5, {stop.get_token()}));
      QCOMPARE(bench.order().gallery().kept_count(), 1);
    }
    QCOMPARE(bench.sent(), 2);
  }

  void a_study_cannot_direct_a_request_or_a_write() {
    Bench bench("openai");
    const Desk elsewhere;
    const auto start = or_throw(read_bytes(bench.study.file));
    VERIFY_CONTAINS(bench.desk.faults(start + "url = 'http://127.0.0.1'"), "Unknown key 'url'");
    bench.study.interpretations[0].images = elsewhere.path();
    bench.study.interpretations[0].name = "../..";
    bench.server.script({bench.image(0)});
    bench.order().buy(1, {});
    QVERIFY(fs::is_empty(elsewhere.path()));

    remove_all(bench.desk.path() / "drawn_images");
    create_directory_symlink(elsewhere.path(), bench.desk.path() / "drawn_images");
    VERIFY_CONTAINS(failure_of([&] { bench.order().buy(1, {}); }), "not written through a link");
    QCOMPARE(bench.sent(), 1);
  }

  void neither_a_redirect_nor_a_link_is_followed() {
    Bench bench("openai");
    const StandIn other;
    const auto there = QByteArray::fromStdString(other.address("openai"));
    bench.server.script({{200, "{\"data\": [{\"url\": \"" + there + "\"}]}"},
                         {307, "", "Location: " + there + "\r\n"}});
    VERIFY_CONTAINS(joined(texts_of(bench.order().buy(1, {}))), "only a link");
    VERIFY_CONTAINS(failure_of([&] { bench.order().buy(1, {}); }), "status 307");
    QVERIFY(other.requests().empty());
  }

  // Choosing an endpoint sends nothing.
  void a_key_goes_only_where_it_belongs() {
    qputenv("OPENAI_API_KEY", "for-openai");
    qputenv("GEMINI_API_KEY", "for-gemini");
    const auto key_for = [](Service service, const char* address, const char* typed = "") {
      const auto endpoint = choose_endpoint(service, address, "m", typed);
      return endpoint ? endpoint->key : describe(endpoint.error());
    };
    QCOMPARE(key_for(Service::openai, ""), "for-openai");
    QCOMPARE(key_for(Service::gemini, ""), "for-gemini");
    QCOMPARE(key_for(Service::openai, "https://api.openai.com.example/v1"), "");
    QCOMPARE(key_for(Service::chat, "http://localhost:1/v1"), "");
    qputenv("STRATARANK_API_KEY", "for-any");
    QCOMPARE(key_for(Service::chat, "http://localhost:1/v1"), "for-any");
    QCOMPARE(key_for(Service::chat, "http://localhost:1/v1", " typed\n"), "typed");
    VERIFY_CONTAINS(key_for(Service::chat, "http://lab.example/v1"), "not sent unencrypted");
    VERIFY_CONTAINS(key_for(Service::chat, "", "a\r\nb"), "line break");
    for (const char* address : {"https://me:secret@lab.example", "https://lab.example?key=secret",
                                "file:///secret", "secret"}) {
      VERIFY_CONTAINS(key_for(Service::chat, address), "address must");
      QVERIFY(!key_for(Service::chat, address).contains("secret"));
    }
  }

  void a_models_scene_is_ranked_without_the_service() {
    Bench bench("chat");
    bench.server.script({rate_limit("chat"), dropped({}, Drop::before_reply),
                         chat_reply("<think>{}</think>```json\n" + model_scene() + "\n```")});
    Node document = bench.study.document;
    table_of(document, bench.study.interpretations[0])->set("scene", bench.read());
    const QJsonValue request = bench.server.requests().back().json;
    const auto question = request["messages"].toArray().last()["content"].toString();
    QCOMPARE(QJsonDocument::fromJson(question.toUtf8())["text"].toString().toStdString(),
             bench.study.interpretations[0].text);
    const auto element =
        request["response_format"]["json_schema"]["schema"]["properties"]["element"]["items"];
    QCOMPARE(element["properties"]["form"]["enum"].toArray().size(),
             magic_enum::enum_count<Form>());

    const Plan plan = or_throw(make_plan(bench.desk.study(format_toml(document)), {}));
    Problems notes;
    const Scene scene = or_throw(scene_of(plan.study, plan.study.interpretations[0], notes));
    QCOMPARE(scene.log10_background, Range::exactly(-3.25));
    QCOMPARE(scene.elements.at(0).places.at(0).azimuth_deg, 90);
    VERIFY_CONTAINS(describe(plan.notes), "read by a language model (model-1)");
    VERIFY_CONTAINS(describe(plan.notes), "Not read in 'Tight east': \"The aquifer\"");
    QVERIFY(!describe(plan.notes).contains("cite words"));
    QCOMPARE(bench.sent(), 3);
  }

  void a_faulty_scene_is_sent_back_once() {
    Bench bench("chat");
    const auto faulty = chat_reply(model_scene().replace("toward", "inside"));
    bench.server.script(
        {faulty, chat_reply(model_scene().replace("clay in the east", "east clay"))});
    VERIFY_CONTAINS(remarks_on_model_reading(bench.read(), "A").at(1).text(),
                    "cite words that the text does not have");
    VERIFY_CONTAINS(bench.server.requests()
                        .back()
                        .json["messages"]
                        .toArray()
                        .last()["content"]
                        .toString()
                        .toStdString(),
                    "'anchor' must name a feature");
    bench.server.script(
        {chat_reply("{\"a\":" + QString(100'000, '[') + QString(100'000, ']') + "}"), faulty,
         faulty});
    VERIFY_CONTAINS(failure_of([&] { bench.read(); }), "no valid scene in two tries");
    QCOMPARE(bench.sent(), 4);
  }

  void what_a_model_invents_or_repeats_is_left_out() {
    Bench bench("chat");
    const auto answer_citing = [](const QStringList& quotations) {
      QJsonArray elements;
      for (const auto& words : quotations)
        elements << QJsonObject{
            {"words", words}, {"name", words.left(4)}, {"form", "lenses"}, {"log10_value", -5}};
      return chat_reply(
          QJsonDocument(QJsonObject{{"log10_background", -3}, {"element", elements}}).toJson());
    };
    bench.server.script(
        {answer_citing({"argile"}),
         answer_citing({"clay in the east", "salt is in domes", "clay in the east"})});
    const Node scene = bench.read();
    QCOMPARE(scene.items("element").size(), 1);
    VERIFY_CONTAINS(remarks_on_model_reading(scene, "A").at(1).text(), "left out: \"salt\"");
  }

  void a_model_that_gives_no_scene_is_reported() {
    Bench bench("chat");
    for (const auto& [reply, reason] : std::vector<std::pair<StandIn::Reply, std::string>>{
             {refusal("chat"), "The model refused. I cannot help."},
             {chat_reply(""), "holds no answer"},
             {{200, "<html>"}, "holds no answer"},
             {chat_reply("{\"has_geo", "length"), "cut off"},
             {chat_reply(R"({"has_geology": false})"), "found no geology"},
             {error_reply(401, "Incorrect key: sk-made***key"), "did not accept the key."}}) {
      bench.server.script({reply});
      const auto failure = failure_of([&] { bench.read(); });
      VERIFY_CONTAINS(failure, reason);
      QVERIFY(!failure.contains("sk-"));
    }
  }

  void a_setting_that_a_model_rejects_is_left_out() {
    Bench bench("chat");
    bench.endpoint.model.clear();
    bench.server.script({error_reply(400, "Unsupported value: 'temperature' does not support 0."),
                         error_reply(400, "This response_format type is unavailable."),
                         chat_reply(model_scene())});
    QCOMPARE(bench.read().text_at("read_by"), "tiny.gguf");
    QCOMPARE(bench.server.requests().back().json.keys(), QStringList{"messages"});
  }

  void the_prompt_shows_valid_scenes_and_explains_every_choice() {
    Bench bench("chat");
    bench.study.site.features.push_back({"Long Marsh"});
    for (const auto& example : prompts().items("example")) {
      bench.study.interpretations[0].text = example.text_at("question");
      bench.server.script({chat_reply(QString::fromStdString(example.text_at("answer")))});
      QVERIFY(bench.read().items("element").size() >= 2);
    }
    for (const auto name : magic_enum::enum_names<Form>())
      VERIFY_CONTAINS(prompts().text_at("read"), name);
    for (const auto name : magic_enum::enum_names<Place::Relation>())
      VERIFY_CONTAINS(prompts().text_at("read"), name);
  }

  void only_new_wordings_are_proposed() {
    Bench bench("chat");
    const Interpretation interpretation{.text = "Sand.", .wordings = {"All sand."}};
    bench.server.script(
        {chat_reply(
             R"({"wordings": ["sand.", "All  sand.", "", 3, "It is\nsand.", "It is sand.", "Sands.", "More."]})"),
         chat_reply(R"({"wordings": ["Sand."]})")});
    QCOMPARE(joined(propose_wordings(bench.endpoint, interpretation, 2, {}), "|"),
             "It is sand.|Sands.");
    VERIFY_CONTAINS(
        failure_of([&] { std::ignore = propose_wordings(bench.endpoint, interpretation, 2, {}); }),
        "no new wording");
  }
};

QTEST_GUILESS_MAIN(TestServices)
#include "test_services.moc"
