#pragma once

#include "base/problem.h"

#include <QRegularExpression>

#include <array>

namespace stratarank::ui {

struct Language {
  const char* code;
  const char* name;  ///< in itself, and so not to be translated
};

inline constexpr std::array languages{Language{"en", "English"},
                                      Language{"es", R"(Español (traducido por un modelo))"},
                                      Language{"zh_CN", "简体中文（由模型翻译）"}};

/// For all that is worded from now on. With no code, the system's choice among `languages`.
void use_language(const QString& code);
[[nodiscard]] QString language_in_use();

/// The message that an English sentence was made from, if the catalogue has its pattern. Some reach
/// the window only as text: inside an exception, or as a value of another message.
[[nodiscard]] std::optional<Message> message_behind(const QString& sentence);

/// Finds the `{}` and `{0}` of a pattern. In a translation, `{0:term}` has its value translated.
[[nodiscard]] const QRegularExpression& placeholder();
/// The number of the value that a match of it stands for, given how many came before it.
[[nodiscard]] int value_number(const QRegularExpressionMatch& match, int earlier);

}  // namespace stratarank::ui
