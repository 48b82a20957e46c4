#include "editor/io/images.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "editor/io/compress.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/colors.hpp"
#include "shared/world/validate.hpp"

namespace {

unsigned char* deflate_for_stb(unsigned char* data, int size, int* compressed_size, int /*quality*/) {
  const std::string out = skerry::compress(skerry::Compression::zlib,
                                           {reinterpret_cast<char*>(data), static_cast<size_t>(size)}, 4);
  auto* copy = static_cast<unsigned char*>(std::malloc(out.size()));
  if (copy) std::copy(out.begin(), out.end(), copy);
  *compressed_size = static_cast<int>(out.size());
  return copy;
}

}  // namespace

#define STBIW_ZLIB_COMPRESS deflate_for_stb
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb_image.h>
#include <stb_image_write.h>

namespace skerry {
namespace {

std::string png_of(Size size, int channels, const void* pixels) {
  // Tile art repeats exactly, which deflate finds best in unfiltered rows; it also saves trying five filters.
  [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 0;
  std::string png;
  const auto collect = [](void* out, void* data, int length) {
    static_cast<std::string*>(out)->append(static_cast<char*>(data), length);
  };
  if (!stbi_write_png_to_func(collect, &png, size.width, size.height, channels, pixels, 0))
    throw std::bad_alloc();
  return png;
}

}  // namespace

Result<Image> decode_image(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const int length = static_cast<int>(bytes.size());
  Image image;
  Size& size = image.size;
  if (!stbi_info_from_memory(data, length, &size.width, &size.height, nullptr)) {
    return failure("it is not a PNG, JPEG, BMP or GIF image");
  }
  if (const Status fits = validate_image_size({size.width, std::abs(size.height)}); !fits)
    return fits.error();
  // stb makes up the pixels that a BMP or JPEG lacks. A PNG, which packs tightest, reaches half this ratio.
  constexpr int64_t free_pixels = 4 << 20;
  constexpr int64_t pixels_a_byte = 16 << 10;
  if (std::abs(size.area()) > free_pixels + pixels_a_byte * length)
    return failure(cat("the image is cut short: ", length, " bytes cannot hold ", size.width, " x ",
                       std::abs(size.height), " pixels"));
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, length, &size.width, &size.height, nullptr, 4), stbi_image_free);
  if (!pixels) return failure(cat("the image is damaged (", stbi_failure_reason(), ")"));
  image.colors.resize(size.area());
  std::memcpy(static_cast<void*>(image.colors.data()), pixels.get(), image.colors.size() * sizeof(Color));
  return image;
}

std::string encode_png(const Image& image) { return png_of(image.size, 4, image.colors.data()); }

std::string encode_png(Size size, const std::function<Image(Rect rows)>& draw) {
  constexpr int band_height = 256;
  // Left uninitialized, the quarter that an opaque picture does not need never becomes resident.
  const auto bytes = std::make_unique_for_overwrite<uint8_t[]>(size.area() * 4);
  int channels = 3;
  for (int top = 0; top < size.height;) {
    const Image band = draw({0, top, size.width, std::min(band_height, size.height - top)});
    uint8_t* to = &bytes[int64_t{top} * size.width * channels];
    uint8_t opaque = 255;
    for (const Color& color : band.colors) {
      std::memcpy(to, &color, sizeof color);
      to += channels;
      opaque &= color.a;
    }
    top += band_height;
    if (opaque == 255 || channels == 4) continue;
    // The picture needs alpha after all, so it is drawn again from the top.
    channels = 4;
    top = 0;
  }
  return png_of(size, channels, bytes.get());
}

Status load_linked_image(Art& art) {
  art.image = {};
  const Result<std::string> bytes = read_file(art.file);
  if (!bytes) return bytes.error();
  Result<Image> image = decode_image(*bytes);
  if (!image) return image.error().in_file(art.file);
  for (Color& color : image->colors) {
    if (art.key == color) color = {};
  }
  art.size = image->size;
  art.image = art.palette.empty() ? std::move(*image) : reduced(*image, art.palette);
  return Done{};
}

}  // namespace skerry
