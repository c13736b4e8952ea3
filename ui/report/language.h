#pragma once

#include <QString>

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

}  // namespace stratarank::ui
