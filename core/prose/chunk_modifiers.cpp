// Words that qualify a noun, or stand as a predicate.
#include "prose/chunker.h"

#include <algorithm>

namespace stratarank::prose {

void Chunker::add_trait(Description& says, const Token& token, const Modifiers& pending) {
  const auto trait = token.as<Trait>();
  if (token.is_negated || pending.intensity < 0 || pending.comparison < 0) {
    says.denied.insert(trait);
    return;
  }
  says.traits.insert(trait);
  if (trait == Trait::fractured && pending.intensity != 1)
    says.traits.insert(pending.intensity > 1 ? Trait::dense : Trait::sparse);
  if (trait == Trait::fractured && pending.comparison > 0) says.comparison = 1;
  if (trait == Trait::dipping && pending.intensity < 1) says.traits.insert(Trait::gentle);
}

bool Chunker::directed_adjective(Description& says) {
  const bool way_leads = !peek().is(Role::change);
  const Token& way = peek(way_leads ? 0 : 1);
  const Token& motion = peek(way_leads ? 1 : 0);
  const bool is_way = way.is_any(Role::way, Role::axis, Role::direction) ||
                      (is_section_ && way.may_be(Cue::motion));
  if (!is_way || motion.is_finite()) return false;
  const double azimuth = azimuth_of(way).value_or(way.value.low);
  if (motion.is(Trait::dipping)) {
    says.traits.insert(Trait::dipping);
    says.dips_toward_deg = azimuth;
  } else if (motion.is_any(Grammar::runs, Trait::large) && way_leads &&
             !motion.is(Property::bearing)) {
    says.azimuth_deg = azimuth;
  } else if (motion.is(Role::change) && motion.ending == Ending::ing) {
    says.absorb(changing(motion.as<Change>(), azimuth));
  } else {
    return false;
  }
  at_ += 2;
  return true;
}

bool Chunker::modifier(Description& says, Modifiers& pending) {
  const Token& token = peek();
  const double value = token.value.low;
  const auto property = peek(1).is(Role::property) ? peek(1).as<Property>() : property_;
  const bool of_conductivity = property == Property::conductivity ||
                               property == Property::resistance ||
                               (!property && token.may_be(Cue::merit));
  const double sense = property == Property::resistance ? -1 : 1;
  if (token.is_amount() || token.is_any(Measure::factor, Measure::decades)) {
    const int start = at_;
    Description measured;
    if (amount(measured)) return says.absorb(measured), true;
    return at_ = start, false;
  }
  if (token.is(Role::part) && token.value.span() == 0 && !token.may_be(Cue::edge) &&
      !peek(-1).is_any(Role::direction, Role::position)) {
    says.share = Range{0.9, 1.1} * std::min(value, 0.9);  // "a fifth of"
    return ++at_, true;
  }
  if (token.is(Role::intensity)) {
    pending.intensity *= value;
    return ++at_, true;
  }
  if (token.is(Role::comparison) &&
      (!of_conductivity ||
       peek(1).is_any(Role::level, Role::trait, Role::tinge, Role::intensity))) {
    pending.comparison = value;
    return ++at_, true;
  }
  if (token.is_any(Role::comparative, Role::comparison)) {
    says.comparison = value * pending.intensity * (token.is(Role::comparison) ? sense : 1);
  } else if (token.is(Role::level) || (token.is(Role::degree) && of_conductivity &&
                                       !peek(1).is_any(Role::rock, Role::grain, Thing::foreign))) {
    const double meant = value * (token.is(Role::degree) ? sense : 1);
    const double level = !token.is_negated ? std::clamp(meant * pending.intensity, -1.7, 1.7)
                         : value > 0       ? -0.7 * value
                                           : unremarkable;
    if (says.decades)
      pending.comparison = pending.comparison < 0 ? -1 : 1;  // "ten times as permeable"
    pending.comparison != 0 ? void(says.comparison = pending.comparison * level)
                            : void(says.level = level);
  } else if (token.is(Role::grain) || token.is(Role::degree)) {
    if (token.is(Role::degree) &&
        !peek(1).is_any(Role::rock, Role::grain, Thing::aquifer, Grammar::conjunction))
      return false;
    pending.grain += token.is(Role::grain) ? value : 0;
    if (peek(1).is(Thing::aquifer) && token.is(Role::degree) && value != 0)
      says.level = 0.8 * value;
  } else if (token.is(Role::tinge) && pending.comparison != 0) {  // "more clayey"
    says.comparison = pending.comparison * (token.rock->log10_k.middle() > -6 ? 1 : -1);
  } else if (token.is(Role::tinge)) {
    pending.tinge = token.rock;
  } else if (token.is(Role::trait)) {
    add_trait(says, token, pending);
  } else if (token.is_any(Role::axis, Role::way)) {
    says.azimuth_deg = value;
  } else {
    return false;
  }
  ++at_;
  if ((says.level || says.comparison) && skip(Property::conductivity, Property::resistance))
    property_ = property;
  pending.intensity = 1;
  pending.comparison = 0;
  return true;
}

void Chunker::settle(Description& says, const Modifiers& pending) {
  if (pending.tinge) {
    says.rocks.push_back(*pending.tinge);
    says.rocks.back().is_vague = true;
  }
  if (pending.grain != 0 && !says.has_conductivity())
    says.level = 0.7 * std::clamp(pending.grain, -1.0, 1.0);
}

}  // namespace stratarank::prose
