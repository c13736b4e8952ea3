#include "import/text_file.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace stratarank {

Result<std::string> read_text(const std::filesystem::path& path) {
  const auto bytes = read_bytes(path, limits::table_bytes);
  if (!bytes || bytes->empty()) return bytes;

  const auto size = static_cast<int>(bytes->size());
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes->data(), size, &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr)
    return refuse("This is not text in a known encoding. Save it as UTF-8.", path);

  std::string text;
  icu::UnicodeString(bytes->data(), size, ucsdet_getName(match, &status)).toUTF8String(text);
  return replaced(replaced(replaced(text, "\uFEFF", ""), "\r\n", "\n"), "\r", "\n");
}

}  // namespace stratarank
