#pragma once

namespace dicepath {

/// Whether dicepath itself was built under ASan.
#if defined(__SANITIZE_ADDRESS__)
inline constexpr bool built_sanitized = true;
#elif defined(__has_feature)
inline constexpr bool built_sanitized = __has_feature(address_sanitizer);
#else
inline constexpr bool built_sanitized = false;
#endif

}  // namespace dicepath
