// Words and measures that qualify a noun, or stand as a predicate.
#include "prose/chunker.h"

#include <algorithm>

namespace stratarank::prose {

void Chunker::state_conductivity(Description& says, Range value, Dimension unit) const {
  const Dimension wanted =
      quantity_ == Quantity::conductivity ? dimension::velocity : dimension::area_rate;
  if (unit == wanted && value.low > 1e-25 && value.high < 1e3)
    says.stated = {std::log10(value.low), std::log10(value.high)};
}

bool Chunker::extent(Description& says, Range value, bool may_be_offset) {
  const Range metres = value * next().unit.in_si;
  if (metres.low < 1e-6 || metres.high > 1e8) return false;
  if (peek().is(Link::in) && peek(1).is(Role::property)) property_ = (++at_, next().as<Property>());
  const std::string& word = peek().text;
  const bool is_thickness =
      word == "thick" || word == "deep" || (peek().is(Link::of) && !peek(1).is(Role::property));
  if (word == "long") {
    says.length_m = metres;
  } else if (word == "apart" || word == "spacing") {
    says.spacing_m = metres;
  } else if (word == "wide" || word == "across" || word == "broad") {
    says.breadth_m = metres;
  } else if (is_thickness || property_ == Property::thickness ||
             (is_section_ && peek().is_any(Role::rock, Role::tinge, Role::thing))) {
    if (is_section_) says.width_m = metres;
    if (!is_section_ && word == "of") says.breadth_m = metres;
  } else if (may_be_offset || peek(1).is(Property::displacement) ||
             peek().is(Property::displacement)) {
    says.offset_m = metres;
  } else if (property_ == Property::length || property_ == Property::width ||
             property_ == Property::spacing) {
    (property_ == Property::length  ? says.length_m
     : property_ == Property::width ? says.breadth_m
                                    : says.spacing_m) = metres;
  } else {
    return false;
  }
  if (is_thickness || word == "long" || word == "apart" || word == "wide" || word == "across" ||
      word == "broad")
    ++at_;
  return true;
}

bool Chunker::amount(Description& says) {
  const Range value = next().value;
  const auto spoken_of = [&](auto... meanings) {
    return std::ranges::any_of(std::array{-2, -3, -4},
                               [&](int back) { return peek(back).is_any(meanings...); });
  };
  if (peek().is(Measure::degrees)) {
    const bool is_dip = is_section_ || spoken_of(Trait::dipping);
    is_dip ? void(says.dip_deg = value) : void(says.azimuth_deg = value.middle());
  } else if (peek().is(Measure::percent)) {
    says.share = {std::clamp(value.low / 100, 0.001, 0.99),
                  std::clamp(value.high / 100, 0.001, 0.99)};
  } else if (peek().is(Measure::decades)) {
    says.decades = {std::min(value.low, 12.0), std::min(value.high, 12.0)};
  } else if (peek().is(Measure::times) && value.low >= 1) {
    says.decades = {std::log10(value.low), std::log10(value.high)};
  } else if (peek().is(Role::unit) && peek().unit.dimension == dimension::length) {
    return extent(says, value,
                  spoken_of(Property::displacement, Link::cut_by) || peek(-2).text == "by");
  } else if (peek().is(Role::unit)) {
    state_conductivity(says, value * peek().unit.in_si, peek().unit.dimension);
    if (!says.stated) return false;
  } else if (property_ == Property::share && value.low > 0 && value.high < 1) {
    says.share = value;
    return true;
  } else if (peek(-2).is_any(Grammar::runs, Grammar::running) && value.high <= 360 &&
             !peek().is_any(Role::thing, Role::rock)) {
    says.azimuth_deg = value.middle();  // "striking 070"
    return true;
  } else if (property_ == Property::variance || property_ == Property::deviation) {
    // A variance is by custom that of ln K, and a standard deviation that of log10 K.
    const Range sd =
        property_ == Property::variance
            ? Range{std::sqrt(value.low), std::sqrt(value.high)} * (1 / std::numbers::ln10)
            : value;
    if (sd.high < 5) says.log10_sd = sd;
    return sd.high < 5;
  } else if (property_ == Property::conductivity && value.high < 1) {
    state_conductivity(
        says, value,
        quantity_ == Quantity::conductivity ? dimension::velocity : dimension::area_rate);
    return true;
  } else {
    says.count = value;
    return value.low >= 1 && value.high <= 500 && value.low == std::floor(value.low);
  }
  ++at_;
  return true;
}

void Chunker::add_trait(Description& says, const Token& token, const Modifiers& pending) {
  const auto trait = token.as<Trait>();
  if (token.is_negated || pending.intensity < 0 || pending.comparison < 0) {
    says.denied.insert(trait);
    return;
  }
  says.traits.insert(trait);
  if (trait == Trait::fractured && pending.intensity != 1)
    says.traits.insert(pending.intensity > 1 ? Trait::dense : Trait::sparse);
  if (trait != Trait::dipping) return;
  if (pending.intensity < 1) says.traits.insert(Trait::gentle);
  if (peek(-2).is_any(Role::direction, Role::way)) {  // "east-dipping"
    says.dips_toward_deg = peek(-2).value.low;
    says.azimuth_deg.reset();
  }
}

bool Chunker::modifier(Description& says, Modifiers& pending) {
  const Token& token = peek();
  const double value = token.value.low;
  const bool of_conductivity =
      peek(1).is(Property::conductivity) || property_ == Property::conductivity;
  if (token.is_any(Role::number, Role::count)) {
    const int start = at_;
    Description measured;
    if (amount(measured)) return says.absorb(measured), true;
    return at_ = start, false;
  }
  if (token.is(Role::part) && peek(1).is(Link::of) && gives_share(token) &&
      !peek(-1).is_any(Role::direction, Role::position)) {
    says.share = Range{0.9, 1.1} * value;  // "a fifth of"
    return ++at_, true;
  }
  if (token.is(Role::intensity)) {
    pending.intensity *= value;
    return ++at_, true;
  }
  if (token.is(Role::comparison) && !of_conductivity) {
    pending.comparison = value;
    return ++at_, true;
  }
  if (token.is_any(Role::comparative, Role::comparison) && !peek(1).is(Role::level)) {
    says.comparison = value * pending.intensity;
  } else if (token.is(Role::comparison)) {
    pending.comparison = value;
    return ++at_, true;
  } else if (token.is(Role::level) || (token.is(Role::degree) && of_conductivity)) {
    const double level = !token.is_negated ? std::clamp(value * pending.intensity, -1.7, 1.7)
                         : value > 0       ? -0.7 * value
                                           : unremarkable;
    if (says.decades)
      pending.comparison = pending.comparison < 0 ? -1 : 1;  // "ten times as permeable"
    pending.comparison != 0 ? void(says.comparison = pending.comparison * level)
                            : void(says.level = level);
  } else if (token.is(Role::grain) || token.is(Role::degree)) {
    if (token.is(Role::degree) && !peek(1).is(Role::rock)) return false;
    pending.grain += token.is(Role::grain) ? value : 0;
  } else if (token.is(Role::tinge)) {
    pending.tinge = {token.name, token.value};
  } else if (token.is(Role::trait)) {
    add_trait(says, next(), pending);
    --at_;
  } else if (token.is_any(Role::axis, Role::way) ||
             (token.is(Role::direction) && peek(1).is_any(Grammar::running, Trait::dipping))) {
    says.azimuth_deg = value;
    if (peek(1).is(Grammar::running)) ++at_;
  } else {
    return false;
  }
  ++at_;
  if (says.level || says.comparison) skip(Property::conductivity);
  pending.intensity = 1;
  pending.comparison = 0;
  return true;
}

}  // namespace stratarank::prose
