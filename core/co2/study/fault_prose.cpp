#include "co2/study/fault_prose.h"

#include "base/text.h"

#include <bitset>
#include <utility>

namespace stratarank::co2 {
namespace {

enum class Role { first, second, both, neither, sealing, leaking, denial, pronoun, joint, filler };

constexpr auto roles = std::to_array<std::pair<Role, const char*>>({
    {Role::first, "1 f1 first west western"},
    {Role::second, "2 f2 second east eastern"},
    {Role::both, "both faults"},
    {Role::neither, "neither"},
    {Role::sealing, "seal seals sealing sealed tight impermeable barrier barriers closed"},
    {Role::leaking,
     "leak leaks leaking leaky open permeable conductive transmissive conduit conduits"},
    {Role::denial, "not non"},
    {Role::pronoun, "one"},
    {Role::joint, "but while whereas ."},
    {Role::filler, "the fault is are a an as act acts does do and nor"},
});

std::optional<Role> role_of(const std::string& word) {
  for (const auto& [role, words] : roles)
    if (std::ranges::contains(split(words, " "), word)) return role;
  return std::nullopt;
}

/// Follows a text word by word. A statement is its faults, any denial, and what they do.
class Statements {
 public:
  /// False if the word cannot stand here.
  bool hear(Role role) {
    switch (role) {
      case Role::first:
      case Role::second: return name(role == Role::first ? 0 : 1);
      case Role::neither: return is_plural_ = is_denied_ = true;
      // "Not both leak" and "both do not leak" leave open which of them does.
      case Role::both: return (is_plural_ = true) && !is_denied_;
      case Role::denial: return !std::exchange(is_denied_, true) && (named_.any() || !is_plural_);
      case Role::pronoun: return named_.any();
      case Role::sealing:
      case Role::leaking: return state(role);
      // "Fault 1 seals, but fault 2 does not."
      case Role::joint:
        return subjects().none() ? !is_denied_ : is_denied_ && last_ && state(*last_);
      case Role::filler: return true;
    }
    return false;
  }

  std::array<std::optional<Fault>, 2> faults;

 private:
  bool name(int fault) {
    named_.set(fault);
    return !is_denied_ || is_plural_;
  }

  [[nodiscard]] std::bitset<2> subjects() const {
    return named_.none() && is_plural_ ? std::bitset<2>(0b11) : named_;
  }

  bool state(Role role) {
    const Fault stated = (role == Role::sealing) != is_denied_ ? Fault::seals : Fault::leaks;
    bool is_sound = subjects().any();
    for (int fault = 0; fault < 2; ++fault) {
      if (!subjects()[fault]) continue;
      is_sound = is_sound && faults[fault].value_or(stated) == stated;
      faults[fault] = stated;
    }
    last_ = role;
    named_.reset();
    is_plural_ = is_denied_ = false;
    return is_sound;
  }

  std::bitset<2> named_;
  bool is_plural_ = false;
  bool is_denied_ = false;
  std::optional<Role> last_;
};

}  // namespace

Result<std::array<std::optional<Fault>, 2>> read_fault_prose(std::string_view text) {
  std::string plain = lower_case(text) + ".";
  for (const auto& [from, to] :
       {std::pair{"n't", " not"}, {"n’t", " not"}, {";", "."}, {".", " . "}})
    plain = replaced(plain, from, to);
  Statements statements;
  for (const auto& word : split(plain, " \t\r\n,-")) {
    const auto role = role_of(word);
    if (!role || !statements.hear(*role))
      return refuse(
          {"The text was not understood at '{}'. Say which fault seals or leaks, as in "
           "\"Fault 1 seals and fault 2 leaks\", and give anything else as a range.",
           word});
  }
  return statements.faults;
}

}  // namespace stratarank::co2
