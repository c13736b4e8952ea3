#include "import/text_file.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

namespace stratarank {
namespace {

/// Zeros are valid in UTF-8, but are the mark of UTF-16.
bool is_utf8(const std::string& bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND && !bytes.contains('\0');
}

/// Empty if there is no telling. ICU judges by the frequencies of letters, and a table of numbers
/// has too few to go on. Such a table is taken to be as a Western spreadsheet saves it.
std::string encoding_of(const std::string& bytes) {
  constexpr int no_evidence = 10;  // what ICU gives an encoding that it cannot rule out
  if (is_utf8(bytes)) return "UTF-8";
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int>(bytes.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr) return {};
  return ucsdet_getConfidence(match, &status) > no_evidence ? ucsdet_getName(match, &status)
                                                            : "windows-1252";
}

}  // namespace

Result<std::string> read_text(const std::filesystem::path& path) {
  const auto bytes = read_bytes(path, limits::table_bytes);
  if (!bytes || bytes->empty()) return bytes;

  const auto encoding = encoding_of(*bytes);
  if (encoding.empty())
    return refuse("This is not text in a known encoding. Save it as UTF-8.", path);
  std::string text;
  icu::UnicodeString(bytes->data(), static_cast<int>(bytes->size()), encoding.c_str())
      .toUTF8String(text);
  return replaced(replaced(replaced(text, "\uFEFF", ""), "\r\n", "\n"), "\r", "\n");
}

}  // namespace stratarank
