#pragma once
// Turns a scene into pixels, a PNG or an SVG. This is the only part of the program that uses cairo.

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "terminal/picture/shape.h"

namespace sternhalma::terminal {

/// Whether an installed font has every character of a text. Otherwise the text would come out as empty boxes.
bool canDraw(const std::string& text);

/// A rectangle of pixels. `right` and `bottom` are just outside it.
struct PixelArea {
  int left = 0, top = 0, right = 0, bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  int count() const { return width() * height(); }
  bool overlaps(const PixelArea& other) const {
    return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
  }
  /// Returns the smallest rectangle that holds both.
  PixelArea with(const PixelArea& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }
};

/// Adds `area` to `areas`. First, `area` grows to absorb each listed rectangle that `isWorthMerging` accepts.
template <typename Judge>
void addMerging(std::vector<PixelArea>& areas, PixelArea area, const Judge& isWorthMerging) {
  const auto isPartner = [&](const PixelArea& other) { return isWorthMerging(area, other); };
  for (auto found = areas.end(); (found = std::ranges::find_if(areas, isPartner)) != areas.end();
       areas.erase(found))
    area = area.with(*found);
  areas.push_back(area);
}

/// How a scene maps to pixels.
struct Viewport {
  int width, height;
  Place centre;  ///< The pixel at which the board's centre lies.
  Place scale;   ///< The pixels for one unit of the scene, across and down.
  bool isSmooth = true;

  Place pixelOf(Place place) const { return {centre.x + place.x * scale.x, centre.y + place.y * scale.y}; }
};

/// The pixels of a scene. It starts out transparent.
class Canvas {
 public:
  explicit Canvas(const Viewport& viewport) : viewport_(viewport) {}

  /// Draws a scene in place of the last one. Redraws only the areas where the two differ, and returns those.
  std::vector<PixelArea> draw(const Scene& scene);
  /// Returns a pixel as 0xAARRGGBB. Its colour is already multiplied by its opacity.
  std::uint32_t at(int x, int y) const { return whole_.pixels[y * viewport_.width + x]; }
  std::string png();

 private:
  struct Layer {
    std::vector<std::uint32_t> pixels;
    Scene sorted;  ///< The layer's own shapes, sorted so that they can be compared with a new scene.
  };

  /// Redraws a layer in `areas`, and wherever its shapes have changed. Adds those places to `areas`.
  void update(Layer& layer, const Scene& shapes, std::vector<PixelArea>& areas);

  Viewport viewport_;
  Layer board_{std::vector<std::uint32_t>(viewport_.width * viewport_.height)};  ///< Omits overlay shapes.
  Layer whole_ = board_;
};

/// Returns an SVG document, in which every label is real text.
std::string svgOf(const Scene& scene, const Viewport& viewport);

}  // namespace sternhalma::terminal
