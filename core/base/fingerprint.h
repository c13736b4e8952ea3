#pragma once

#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace stratarank {

/// A 128-bit hash of the inputs of a result. Each item is hashed with all that came before it,
/// so neither order nor the boundaries between items can be confused.
class Fingerprint {
 public:
  template <class... Items>
  explicit Fingerprint(const Items&... items) {
    add(items...);
  }

  template <class... Items>
  Fingerprint& add(const Items&... items) {
    (add_one(items), ...);
    return *this;
  }

  [[nodiscard]] const std::string& hex() const { return hex_; }

 private:
  template <class Item>
  void add_one(const Item& item) {
    if constexpr (std::is_convertible_v<Item, std::string_view>) {
      add_bytes(std::as_bytes(std::span(std::string_view(item))));
    } else if constexpr (requires { item.data(); }) {
      static_assert(std::is_trivially_copyable_v<std::remove_pointer_t<decltype(item.data())>>);
      add_bytes(std::as_bytes(std::span(item.data(), item.size())));
    } else {
      static_assert(std::is_arithmetic_v<Item> || std::is_enum_v<Item>);
      add_bytes(std::as_bytes(std::span(&item, 1)));
    }
  }
  void add_bytes(std::span<const std::byte> bytes);

  std::string hex_;
};

}  // namespace stratarank
