#pragma once

#include "base/random.h"
#include "base/text.h"

#include <algorithm>

namespace stratarank::testing {

/// Makes a few random changes to one of some samples: to its bytes, words, lines, numbers or
/// values.
class Mutator {
 public:
  Mutator(const std::vector<std::string>& samples, Random random)
      : samples_(samples), random_(random), text_(pick(samples)) {}

  std::string mutated() {
    // Changing only numbers keeps most inputs well formed, so that they get further.
    const bool only_numbers = random_.chance(0.4);
    do {
      only_numbers ? change_number() : change();
    } while (random_.chance(0.45));
    return text_;
  }

 private:
  struct Span {
    std::size_t start;
    std::size_t size;
  };

  const std::string& pick(const std::vector<std::string>& choices) {
    return choices[random_.below(static_cast<int>(choices.size()))];
  }
  std::size_t place_in(const std::string& text) {
    return random_.below(static_cast<int>(text.size()) + 1);
  }
  /// From just after one of `opening` up to one of `closing`.
  Span span_in(const std::string& text, const char* opening, const char* closing) {
    const auto start = text.find_last_of(opening, place_in(text)) + 1;
    return {start, std::min(text.find_first_of(closing, start), text.size()) - start};
  }
  void put(Span span, const std::string& piece) { text_.replace(span.start, span.size, piece); }
  /// Takes out a piece, repeats it, or puts in one from any sample.
  void exchange(const char* opening, const char* closing) {
    const Span own = span_in(text_, opening, closing);
    const std::string& other = pick(samples_);
    const Span theirs = span_in(other, opening, closing);
    switch (random_.below(4)) {
      case 0: return put(own, "");
      case 1: return put({own.start, 0}, text_.substr(own.start, own.size + 1));
      case 2: return put({own.start, 0}, other.substr(theirs.start, theirs.size + 1));
      default: return put(own, other.substr(theirs.start, theirs.size));
    }
  }

  void change() {
    static const auto values = split(
        R"([]|{}|[[]]|[{}]|""|" "|true|null|[0, 0]|[[0, 0]]|[1, "a"]|[-1e308, 1e308]|2006-02-30|"{}")",
        "|");
    static const auto marks = split(
        "\"~'~,~;~\t~\n~\r~ ~.~-~−~/~%~°~²~^~(~)~[~]~{~}~=~#~\\~\xff~\xc3~\uFEFF~e~ to ~ not ",
        "~");
    const auto at = place_in(text_);
    switch (random_.below(10)) {
      case 0: return put({at, 1}, std::string(1, static_cast<char>(random_.below(256))));
      case 1: return put({at, 0}, pick(marks));
      case 2: return put({at, random_.chance(0.3) ? text_.size() : random_.below(9)}, "");
      case 3: return put(span_in(text_, "=:", "\n}"), pick(values));
      case 4: return exchange("=:", "\n}");
      case 5:
      case 6: return exchange("\n", "\n");
      case 7:
      case 8: return exchange(" ,;\n", " ,;\n");
      default: return change_number();
    }
  }

  void change_number() {
    static const auto numbers = split(
        "0 -0.0 1 -1 2 0.5 7 360 1e3 1e6 -1e6 1e11 1e-7 1e-300 1e300 -1e300 1.7e308 5e-324 "
        "2147483648 99999999999999999999 nan inf 1,5 1.234,5",
        " ");
    const auto at = place_in(text_);
    const auto digit = std::min(text_.find_first_of("0123456789", at), text_.size());
    const auto start = text_.find_last_not_of("0123456789.-", digit) + 1;
    put({std::min(start, digit),
         text_.find_first_not_of("0123456789.e-", digit) - std::min(start, digit)},
        pick(numbers));
  }

  const std::vector<std::string>& samples_;
  Random random_;
  std::string text_;
};

}  // namespace stratarank::testing
