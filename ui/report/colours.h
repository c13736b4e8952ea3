#pragma once

#include <QColor>

// All of these stay distinct under the common kinds of colour blindness.
namespace stratarank::ui {

/// The neutral colours of a drawing, for paper or for the window's theme.
struct Ink {
  QColor paper = Qt::white;
  QColor text{0x20, 0x24, 0x28};

  [[nodiscard]] QColor faint() const { return blend(0.62); }
  [[nodiscard]] QColor rule() const { return blend(0.16); }
  [[nodiscard]] QColor blend(double share_of_text) const;
};

/// Okabe and Ito's palette.
namespace colour {
inline constexpr QColor blue{0x00, 0x72, 0xb2};
inline constexpr QColor orange{0xe6, 0x9f, 0x00};
inline constexpr QColor green{0x00, 0x9e, 0x73};
inline constexpr QColor purple{0xcc, 0x79, 0xa7};
inline constexpr QColor sky{0x56, 0xb4, 0xe9};
inline constexpr QColor vermilion{0xd5, 0x5e, 0x00};
}  // namespace colour

[[nodiscard]] QColor interpretation_colour(int number);
/// Viridis, from 0 to 1: brighter is more conductive.
[[nodiscard]] QColor field_colour(double fraction);
/// From blue at 0 through white to vermilion at 1.
[[nodiscard]] QColor residual_colour(double fraction);

}  // namespace stratarank::ui
