#include "prose/shapes.h"

#include "geology/picture.h"

namespace stratarank::prose {
namespace {

class Shaper {
 public:
  Shaper(const Entity& entity, Form form, const Site& site)
      : entity_(entity), size_(site_scale(site)), is_section_(site.view == View::section) {
    element_ = {.form = form,
                .name = entity.name,
                .probability = entity.probability,
                .places = entity.places,
                .count = entity.count,
                .share = entity.share,
                .width_m = entity.width_m,
                .length_m = entity.length_m};
    if (entity.azimuth_deg && !is_section_)
      element_.azimuth_deg = Range{-8, 8} + std::round(std::fmod(*entity.azimuth_deg + 360, 360));
    // In a section, a bed or a lens is broad along its length, and a fault across its width.
    auto& breadth = is_section_ && form < Form::fractures ? element_.length_m : element_.width_m;
    if (entity.breadth_m) breadth = entity.breadth_m;
    if (entity.spacing_m && !entity.count && form >= Form::channels) {
      const double across = size_.x / entity.spacing_m->middle();
      element_.count = Range::exactly(
          std::clamp(std::round(form == Form::fractures ? 4 * across : across), 1.0, 500.0));
    }
    element_.thinning = entity.thinning;
    element_.thins_toward_deg = entity.thins_toward_deg.value_or(90);
    course_ = entity.feature;
    // One long body beside a mapped line runs along it.
    for (const auto& place : entity.places) {
      const auto* feature = place.relation == Place::Relation::near && !place.is_inverted
                                ? site.find_feature(place.anchor)
                                : nullptr;
      const bool is_line =
          feature && !feature->shapes.empty() && feature->shapes.front().kind == Shape::Kind::line;
      if (is_line && !entity.is_plural && !entity.azimuth_deg) course_ = feature->name;
    }
    if (form == Form::fractures) course_.clear();
  }

  Element shape() {
    switch (element_.form) {
      case Form::zone: zone(); break;
      case Form::unit:
        element_.share = element_.share.value_or(Range{0.25, 0.45} * girth());
        element_.is_flat = entity_.has(Trait::flat);
        break;
      case Form::layers:
        usual_count({2, 4});
        for (const auto& place : entity_.places) {
          const bool gives_depths = place.relation == Place::Relation::interval &&
                                    place.azimuth_deg == 180 && place.reach_m->span() > 0;
          if (gives_depths && !element_.width_m && !entity_.is_plural)
            element_.width_m = Range::exactly(place.reach_m->span());
        }
        usual_width(Range{0.14, 0.26} * (girth() / std::sqrt(element_.count->high)));
        break;
      case Form::interbeds:
        usual_width(Range{0.05, 0.11} * girth());
        usual_share({0.35, 0.6});
        break;
      case Form::patches:
        usual_length(Range{0.1, 0.25} * reach());
        if (is_section_ || entity_.azimuth_deg) usual_width(Range{0.04, 0.08} * reach());
        usual_share({0.2, 0.4});
        break;
      case Form::lenses: lenses(); break;
      case Form::channels: channels(); break;
      case Form::fractures: fractures(); break;
      case Form::faults: faults(); break;
      case Form::trend: break;
    }
    if (element_.form >= Form::channels && !course_.empty()) {
      element_.follows = course_;
      std::erase_if(element_.places, [&](const Place& place) { return place.anchor == course_; });
    }
    return element_;
  }

 private:
  [[nodiscard]] double either(Trait less, double down, Trait more, double up) const {
    return entity_.has(less) ? down : entity_.has(more) ? up : 1;
  }
  [[nodiscard]] double reach() const { return either(Trait::small, 0.55, Trait::large, 1.7); }
  [[nodiscard]] double girth() const {
    return either(Trait::thin, 0.45, Trait::thick, 1.7) *
           either(Trait::small, 0.7, Trait::large, 1.15);
  }
  [[nodiscard]] double density() const { return either(Trait::sparse, 0.4, Trait::dense, 1.8); }
  [[nodiscard]] bool is_broken() const {
    return entity_.has(Trait::discontinuous) || entity_.denied.contains(Trait::continuous);
  }

  void usual_width(Range fraction) {
    element_.width_m = element_.width_m.value_or(fraction * size_.y);
  }
  void usual_length(Range fraction) {
    element_.length_m = element_.length_m.value_or(fraction * size_.x);
  }
  void usual_share(Range share) {
    const Range usual = share * density();
    element_.share =
        element_.share.value_or(Range{std::min(usual.low, 0.6), std::min(usual.high, 0.75)});
  }
  void usual_count(Range if_plural) {
    const Range usual = if_plural * density();
    const Range whole{std::max(2.0, std::round(usual.low)), std::max(2.0, std::round(usual.high))};
    element_.count = element_.count.value_or(entity_.is_plural ? whole : Range::exactly(1));
  }

  void zone() {
    const bool is_gradual = entity_.is_gradational || entity_.has(Trait::smooth);
    const bool is_mapped = std::ranges::any_of(
        entity_.places, [](const Place& place) { return !place.anchor.empty(); });
    element_ = {
        .name = element_.name, .probability = element_.probability, .places = element_.places};
    if (!entity_.has(Trait::sharp))
      usual_width(is_gradual  ? Range{0.25, 0.5}
                  : is_mapped ? Range{0.005, 0.02}
                              : Range{0.02, 0.08});
    if (element_.width_m) element_.width_m = *element_.width_m * (size_.x / size_.y);
  }

  void lenses() {
    const bool is_counted = entity_.count ? entity_.count->high <= 12 || entity_.count->span() == 0
                                          : !entity_.is_plural && entity_.has_shape();
    const double single = is_counted && entity_.count.value_or(Range{}).high <= 2 ? 2.2 : 1;
    const bool is_round = !is_section_ && (entity_.is(Thing::zone) || entity_.is(Thing::fan));
    if (entity_.length_m && !is_section_)
      element_.width_m = element_.width_m.value_or(*entity_.length_m * (is_round ? 1 : 0.4));
    if (entity_.breadth_m && !is_section_)
      element_.length_m = element_.length_m.value_or(*entity_.breadth_m * (is_round ? 1 : 1.5));
    usual_length(Range{0.12, 0.28} * (reach() * single * (entity_.is(Thing::channel) ? 0.6 : 1)));
    usual_width((is_section_ ? Range{0.035, 0.075}
                 : is_round  ? Range{0.1, 0.18}
                             : Range{0.045, 0.1}) *
                (girth() * single));
    if (is_counted && !entity_.share) {
      element_.count = element_.count.value_or(Range::exactly(1));
    } else {
      element_.count.reset();
      usual_share({0.13, 0.25});
    }
  }

  void channels() {
    const bool braided = entity_.has(Trait::braided);
    if (braided && !entity_.count) element_.count = {7, 12};
    usual_count({3, 5});
    usual_width((entity_.is(Thing::conduit) ? Range{0.008, 0.02}
                 : braided                  ? Range{0.015, 0.035}
                                            : Range{0.04, 0.075}) *
                (girth() * (element_.count->high == 1 ? 1.5 : 1)));
    if (entity_.share && entity_.count.value_or(Range{0, 1}).span() > 0)
      element_.count = Range::exactly(std::clamp(
          std::round(-std::log(1 - entity_.share->middle()) * size_.x / element_.width_m->middle()),
          1.0, 200.0));
    element_.share.reset();
    if (is_broken()) usual_length({0.2, 0.45});
    element_.swing_deg = entity_.has(Trait::meandering)                         ? Range{65, 95}
                         : entity_.has(Trait::sinuous) || braided               ? Range{35, 55}
                         : entity_.has(Trait::straight) || !entity_.has_shape() ? Range{0, 5}
                                                                                : Range{12, 32};
    element_.is_branching = entity_.has(Trait::branching);
  }

  /// In a section: the azimuth of a line that dips toward the east or the west.
  void tilt(Range usual_from_vertical) {
    if (!is_section_) return;
    const double side =
        entity_.dips_toward_deg ? (heading(*entity_.dips_toward_deg).x < 0 ? 1 : -1) : 0;
    if (entity_.dip_deg) {
      element_.azimuth_deg =
          Range{90 - entity_.dip_deg->high, 90 - entity_.dip_deg->low} * (side == 0 ? -1 : side);
      return;
    }
    const Range lean = entity_.has(Trait::vertical) ? Range{0, 2}
                       : entity_.has(Trait::flat)   ? Range{87, 90}
                       : entity_.has(Trait::gentle) ? Range{50, 70}
                                                    : usual_from_vertical;
    element_.azimuth_deg =
        side == 0 && lean.high < 45 ? Range{-lean.high, lean.high} : lean * (side == 0 ? -1 : side);
  }

  void fractures() {
    const bool is_counted = entity_.count && entity_.count->high <= 8 &&
                            entity_.is(Thing::fracture) && !entity_.noun.contains(' ');
    const double connected = entity_.has(Trait::continuous) ? 1.4 : is_broken() ? 0.5 : 1;
    if (!is_counted && !entity_.spacing_m)
      element_.count = Range{50, 90} * (density() * (entity_.places.empty() ? 1 : 0.5));
    usual_length((is_counted ? Range{0.6, 1.2} : Range{0.12, 0.38}) * (reach() * connected));
    element_.width_m = element_.width_m.value_or(Range{0.002, 0.005} * size_.x);
    if (entity_.has(Trait::vertical) || entity_.has(Trait::flat) || entity_.has(Trait::steep) ||
        entity_.dip_deg)
      tilt({8, 25});
    element_.is_branching = entity_.has(Trait::conjugate) ||
                            (!element_.azimuth_deg && !is_counted && !entity_.has(Trait::straight));
    element_.share.reset();
  }

  void faults() {
    usual_count({2, 3});
    element_.width_m = element_.width_m.value_or(Range{0.006, 0.014} * (size_.x * girth()));
    if (is_broken()) usual_length({0.3, 0.6});

    tilt({8, 25});
    if (entity_.is(Thing::barrier) || entity_.noun.contains("fracture")) return;
    element_.offset_m = entity_.offset_m.value_or(Range{0.07, 0.17} * (size_.y * reach())) *
                        (entity_.has(Trait::reverse) ? -1 : 1);
  }

  const Entity& entity_;
  Point size_;
  bool is_section_;
  Element element_;
  std::string course_;
};

}  // namespace

Element shape_element(const Entity& entity, Form form, const Site& site) {
  return Shaper(entity, form, site).shape();
}

Form form_of(const Entity& entity, View view) {
  const bool is_broken =
      entity.has(Trait::discontinuous) || entity.denied.contains(Trait::continuous);
  const bool fills_place = !entity.places.empty() && !entity.has_unknown_place;
  if (entity.is_interbedded) return Form::interbeds;
  switch (entity.thing.value_or(Thing::whole)) {
    case Thing::layer:
    case Thing::seal:
      if (is_broken) return Form::lenses;
      if (view == View::map && fills_place && !entity.azimuth_deg) return Form::zone;
      return entity.has(Trait::layered) ? Form::interbeds : Form::layers;
    case Thing::layering: return Form::interbeds;
    case Thing::channel: return view == View::map ? Form::channels : Form::lenses;
    case Thing::conduit: return view == View::map ? Form::channels : Form::layers;
    case Thing::lens: return Form::lenses;
    case Thing::fracture: return Form::fractures;
    case Thing::fault:
    case Thing::barrier: return Form::faults;
    case Thing::zone:
    case Thing::fan:
      if (view == View::map && (entity.azimuth_deg || !entity.feature.empty()))
        return Form::channels;
      return fills_place && !entity.is_plural && !entity.length_m && !entity.breadth_m
                 ? Form::zone
                 : Form::lenses;
    default:
      if (is_broken) return Form::lenses;
      if (view == View::map && entity.azimuth_deg && entity.breadth_m) return Form::channels;
      return fills_place && !entity.share ? Form::zone : Form::patches;
  }
}

void add_structure(const Entity& entity, const Site& site, Structure& structure) {
  const Point size = site_scale(site);
  const double strength = entity.has(Trait::gentle) ? 0.55 : entity.has(Trait::steep) ? 2.2 : 1;
  if (entity.has(Trait::dipping) || entity.dip_deg) {
    const auto dip_for = [&](double fall) {
      return std::atan(fall * strength * size.y / size.x) / radians(1);
    };
    const Range dip = entity.dip_deg.value_or(Range{dip_for(0.3), dip_for(0.6)});
    const Range capped{std::min(dip.low, 89.0), std::min(dip.high, 89.0)};
    const double east = heading(entity.dips_toward_deg.value_or(0)).x;
    structure.dip_deg =
        std::abs(east) < 0.1 ? Range{-capped.high, capped.high} : capped * (east > 0 ? 1 : -1);
  }
  const Range height = Range{0.16, 0.34} * (std::min(strength, 1.5) * size.y);
  if (entity.is(Thing::anticline) || entity.is(Thing::syncline) || entity.has(Trait::arched)) {
    structure.fold_height_m = height * (entity.is(Thing::syncline) ? -1.3 : 1.3);
    structure.fold_count = entity.is_plural ? entity.count.value_or(Range{2, 3}) : Range{0.7, 1};
  } else if ((entity.is(Thing::fold) || entity.has(Trait::folded)) &&
             structure.fold_height_m == Range{}) {
    structure.fold_height_m = height * 0.7;
    structure.fold_count = entity.is(Thing::fold) && entity.count ? *entity.count : Range{1.3, 2.8};
  }
}

}  // namespace stratarank::prose
