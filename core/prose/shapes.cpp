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
    if (is_section_ && form == Form::faults) element_.length_m.reset();
    if (entity.spacing_m && !entity.count && (form >= Form::channels || form == Form::layers) &&
        !(is_section_ && form == Form::layers)) {
      const double across = size_.x / entity.spacing_m->middle();
      element_.count = Range::exactly(
          std::clamp(std::round(form == Form::fractures ? 4 * across : across), 1.0, 500.0));
    }
    element_.thinning = entity.thinning;
    element_.thins_toward_deg =
        entity.thins_toward_deg.value_or(entity.dips_toward_deg.value_or(90));
    if (entity.has(Trait::tapering) && !entity.thinning && entity.thins_toward_deg)
      element_.thinning = changing(Change::pinch_out, 0).thinning;
    course_ = entity.feature;
    // One long body beside a mapped line runs along it.
    for (const auto& place : entity.places) {
      const auto* feature = place.relation == Place::Relation::near && !place.is_inverted
                                ? site.find_feature(place.anchor)
                                : nullptr;
      const bool is_line =
          feature && !feature->shapes.empty() && feature->shapes.front().kind == Shape::Kind::line;
      if (is_line &&
          (!entity.is_plural || entity.is(Thing::conduit) ||
           (entity.is(Thing::channel) && !entity.count && !entity.azimuth_deg)) &&
          (!entity.azimuth_deg || !entity.is_planar()))
        course_ = feature->name;
      if (is_line && course_ == feature->name && place.reach_m && !entity.breadth_m &&
          form >= Form::channels)
        element_.width_m = *place.reach_m * 2;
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
      case Form::fans: fans(); break;
      case Form::valleys:
      case Form::domes: valleys_or_domes(); break;
      case Form::channels: channels(); break;
      case Form::fractures: fractures(); break;
      case Form::faults: faults(); break;
      case Form::trend: break;
    }
    if (element_.form >= Form::channels && !course_.empty()) {
      element_.follows = course_;
      std::erase_if(element_.places, [&](const Place& place) { return place.anchor == course_; });
    }
    if (element_.form > Form::patches || element_.form == Form::layers) centre_single_body();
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
  [[nodiscard]] bool is_broken() const { return entity_.is_broken(); }

  /// One body "in the centre" or "in the north" has its middle there, and is not cut off.
  void centre_single_body() {
    const Form form = element_.form;
    if (element_.count != Range::exactly(1) || form == Form::fractures) return;
    const bool stands_upright = is_section_ && form >= Form::valleys;
    const bool is_detailed = !entity_.is(Thing::fault) || entity_.has(Trait::dividing) ||
                             entity_.downthrown_deg || entity_.dips_toward_deg ||
                             entity_.breadth_m || entity_.offset_m;
    if (is_section_ && form != Form::layers && stands_upright)
      std::erase_if(element_.places, [](const Place& place) {
        return sets_height(place) && place.relation != Place::Relation::centre;
      });
    for (auto& place : element_.places) {
      if (place.relation == Place::Relation::centre && (!is_section_ || is_detailed)) {
        if (stands_upright || (is_section_ && form == Form::lenses)) place.azimuth_deg = 90;
        place.share = is_section_ ? Range{0.06, 0.12} : Range{0.01, 0.04};
        element_.is_whole = true;
      }
      const bool runs_across =
          entity_.azimuth_deg &&
          std::abs(std::remainder(*entity_.azimuth_deg - place.azimuth_deg, 180)) > 60;
      const bool has_side =
          place.relation == Place::Relation::toward || place.relation == Place::Relation::interval;
      if (has_side && !place.is_inverted &&
          (is_section_ ? stands_upright && form != Form::faults
                       : form == Form::channels && runs_across))
        element_.is_whole = true;
    }
  }

  void fans() {
    usual_count({2, 3});
    const auto side = std::ranges::find_if(entity_.places, [](const Place& place) {
      return place.relation == Place::Relation::toward;
    });
    if (side != entity_.places.end() &&
        (!entity_.azimuth_deg || turn_between(*entity_.azimuth_deg, side->azimuth_deg) > 100)) {
      if (!entity_.azimuth_deg)
        element_.azimuth_deg = Range{-8, 8} + std::fmod(side->azimuth_deg + 180, 360);
      element_.places.clear();
    }
    if (entity_.trend && entity_.trend->azimuth_deg && entity_.trend->strength < 0)
      element_.azimuth_deg = Range{-8, 8} + *entity_.trend->azimuth_deg;
    usual_length((entity_.is_plural ? Range{0.35, 0.5} : Range{0.55, 0.7}) *
                 std::min(reach(), 1.3));
    element_.is_branching = entity_.has(Trait::branching);
    element_.share.reset();
  }

  void valleys_or_domes() {
    if (element_.form == Form::domes && !element_.width_m &&
        (std::ranges::contains(entity_.places, Place{.azimuth_deg = 0}) ||
         entity_.has(Trait::exposed, Trait::roofed, Trait::spanning)))
      element_.width_m = Range::exactly(2 * size_.y);
    for (const auto& place : entity_.places) {
      if (place.relation != Place::Relation::interval || place.azimuth_deg != 180 ||
          element_.width_m)
        continue;
      const auto [top_m, base_m] = *place.reach_m;
      const double relief_m = element_.form == Form::domes ? size_.y - (top_m > 0 ? top_m : base_m)
                                                           : base_m - (top_m < base_m ? top_m : 0);
      if (relief_m > 0) element_.width_m = Range::exactly(relief_m);
    }
    std::erase_if(element_.places, [](const Place& place) {
      return sets_height(place) && place.relation != Place::Relation::centre;
    });
    usual_count({2, 3});
    usual_length(Range{0.22, 0.38} *
                 ((entity_.has(Trait::thin) ? 0.5 : 1) / std::sqrt(element_.count->high)));
    element_.share.reset();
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
    const bool is_gradual = entity_.has(Trait::gradational, Trait::smooth);
    const bool is_mapped = std::ranges::any_of(
        entity_.places, [](const Place& place) { return !place.anchor.empty() || place.reach_m; });
    element_ = {
        .name = element_.name, .probability = element_.probability, .places = element_.places};
    for (auto& place : element_.places) {
      const bool is_side = place.relation == Place::Relation::toward && element_.places.size() == 1;
      const auto& reach_m = is_section_ && sets_height(place) ? entity_.width_m : entity_.breadth_m;
      if (is_side && reach_m)
        place = {.relation = Place::Relation::interval,
                 .azimuth_deg = std::fmod(place.azimuth_deg + 180, 360),
                 .reach_m = Range{0, reach_m->middle()},
                 .is_inverted = place.is_inverted};
      if (is_side && entity_.share && !place.share) place.share = entity_.share;
      if (place.relation == Place::Relation::centre && is_section_ && !entity_.is_part)
        place.azimuth_deg = 90;
    }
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
    const bool is_round =
        !is_section_ && entity_.is(Thing::zone, Thing::fan, Thing::dome) && !entity_.azimuth_deg;
    if (entity_.length_m && !is_section_)
      element_.width_m =
          element_.width_m.value_or(*entity_.length_m * (is_round              ? 1
                                                         : entity_.azimuth_deg ? 0.3
                                                                               : 0.4));
    if (entity_.breadth_m && !is_section_)
      element_.length_m =
          element_.length_m.value_or(*entity_.breadth_m * (is_round              ? 1
                                                           : entity_.azimuth_deg ? 3.5
                                                                                 : 1.3));
    usual_length(Range{0.12, 0.28} * ((is_broken() ? std::min(reach(), 1.0) : reach()) * single *
                                      (entity_.is(Thing::channel) && is_section_ ? 0.6 : 1)));
    usual_width((is_section_           ? Range{0.035, 0.075}
                 : is_round            ? Range{0.1, 0.18}
                 : entity_.azimuth_deg ? Range{0.035, 0.07}
                                       : Range{0.045, 0.1}) *
                (girth() * single));
    if (is_counted && !entity_.share) {
      element_.count = element_.count.value_or(Range::exactly(1));
    } else {
      element_.count.reset();
      usual_share(is_broken() ? Range{0.1, 0.18} : Range{0.13, 0.25});
    }
  }

  void channels() {
    const bool braided = entity_.has(Trait::braided);
    if (braided) element_.strands = {4, 5};
    if (braided && !entity_.count && !entity_.breadth_m && !entity_.share)
      element_.count = Range::exactly(1);
    if (!entity_.has_shape() || entity_.is_structure())
      element_.count = element_.count.value_or(Range::exactly(1));
    usual_count({3, 5});
    const bool is_broad = braided || entity_.is(Thing::graben, Thing::horst) ||
                          (!entity_.has_shape() && entity_.has_conductivity());
    usual_width((entity_.is(Thing::conduit) ? Range{0.008, 0.02}
                 : is_broad                 ? Range{0.13, 0.2}
                 : entity_.is(Thing::valley) || (entity_.has(Trait::straight) && !entity_.is_plural)
                     ? Range{0.08, 0.14}
                     : Range{0.04, 0.075}) *
                (girth() * (element_.count->high == 1 ? 1.5 : 1)));
    if (entity_.share && entity_.count.value_or(Range{0, 1}).span() > 0)
      element_.count = Range::exactly(std::clamp(
          std::round(-std::log(1 - entity_.share->middle()) * size_.x / element_.width_m->middle()),
          1.0, 200.0));
    element_.share.reset();
    if (is_broken()) usual_length({0.2, 0.45});
    if (entity_.has(Trait::continuous) && !is_broken()) element_.length_m.reset();
    element_.swing_deg =
        entity_.has(Trait::meandering) ? Range{65, 95}
        : entity_.has(Trait::sinuous)  ? Range{30, 50}
        : entity_.has(Trait::straight) || !entity_.is(Thing::channel, Thing::conduit, Thing::valley)
            ? Range{0, 5}
        : entity_.is(Thing::valley) || braided ? Range{5, 15}
                                               : Range{12, 32};
    element_.is_branching = entity_.has(Trait::branching);
  }

  /// In a section: the azimuth of a line that dips toward the east or the west.
  void tilt(Range usual_from_vertical) {
    if (!is_section_) return;
    const auto toward = entity_.dips_toward_deg.or_else([&] {
      return entity_.downthrown_deg.transform(
          [&](double side) { return side + (entity_.has(Trait::reverse) ? 180 : 0); });
    });
    const double side = toward ? (heading(*toward).x < 0 ? 1 : -1) : 0;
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
                            entity_.is(Thing::fracture) && entity_.count->low > 0 &&
                            !entity_.has(Trait::conjugate) && !entity_.has(Trait::grouped);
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
    if (!entity_.is(Thing::fault) || (entity_.has(Trait::open) && !entity_.offset_m)) return;
    // The side that a fault dips toward goes down, unless the text says which does.
    const auto side = entity_.downthrown_deg.or_else([&] { return entity_.dips_toward_deg; });
    if (side && is_section_) element_.downthrown_deg = Range::exactly(*side);
    element_.offset_m = entity_.offset_m.value_or(Range{0.07, 0.17} * (size_.y * reach())) *
                        (entity_.has(Trait::reverse) && !entity_.downthrown_deg ? -1 : 1);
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

Place inside(const Entity& host) {
  return {.relation = Place::Relation::inside, .anchor = host.name};
}

}  // namespace stratarank::prose
