# en 74fa2066
inline-message = بیایید <b>هنگ‌من</b> بازی کنیم! همه می‌توانند حدس بزنند.
# en c9649f2c
inline-title = هنگ‌من
# en 6d0d408a
inline-description = بازی در همین چت، با دکمه‌ها
