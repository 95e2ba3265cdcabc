#include "terminal/picture/canvas.h"

#include <cairo-ft.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include <cmath>
#include <iterator>
#include <map>
#include <memory>
#include <numbers>
#include <stdexcept>

#include "base/text/ranges.h"
#include "base/text/unicode.h"
#include "terminal/picture/paints.h"

namespace sternhalma::terminal {
namespace {

constexpr const char* kFontFamily = "DejaVu Sans";

/// Owns an object of cairo or fontconfig.
template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

void checkDrawing(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(fmt::format("the picture cannot be drawn: {}", cairo_status_to_string(status)));
}

cairo_status_t appendToString(void* text, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
  return CAIRO_STATUS_SUCCESS;
}

Owned<cairo_surface_t> surfaceOver(std::vector<std::uint32_t>& pixels, const Viewport& viewport) {
  return {cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                              CAIRO_FORMAT_ARGB32, viewport.width, viewport.height,
                                              4 * viewport.width),
          cairo_surface_destroy};
}

/// Describes the font that is wanted for a text, which may be in any script.
Owned<FcPattern> fontPatternFor(std::string_view text) {
  std::string wanted = fmt::format("{}:bold:charset=", kFontFamily);
  while (!text.empty()) wanted += fmt::format("{:x} ", static_cast<std::uint32_t>(takeCharacter(text)));
  wanted.pop_back();
  return {FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str())), FcPatternDestroy};
}

bool isAscii(std::string_view text) { return characterCount(text) == std::ssize(text); }

bool someFontHas(std::string_view text) {
  const Owned<FcPattern> pattern = fontPatternFor(text);
  FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  const Owned<FcPattern> font(FcFontMatch(nullptr, pattern.get(), &result), FcPatternDestroy);
  FcCharSet *needed = nullptr, *present = nullptr;
  return font && FcPatternGetCharSet(pattern.get(), FC_CHARSET, 0, &needed) == FcResultMatch &&
         FcPatternGetCharSet(font.get(), FC_CHARSET, 0, &present) == FcResultMatch &&
         FcCharSetIsSubset(needed, present) != 0;
}

/// Draws shapes on a cairo surface.
class Pen {
 public:
  Pen(cairo_surface_t* surface, const Viewport& viewport) : owner_(cairo_create(surface), cairo_destroy) {
    cairo_translate(pen_, viewport.centre.x, viewport.centre.y);
    cairo_scale(pen_, viewport.scale.x, viewport.scale.y);
    cairo_set_antialias(pen_, viewport.isSmooth ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
    cairo_set_line_cap(pen_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(pen_, CAIRO_LINE_JOIN_ROUND);
    const Owned<cairo_font_options_t> options(cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(pen_, options.get());
  }

  void keepInside(const PixelArea& area) {
    cairo_matrix_t matrix;
    cairo_get_matrix(pen_, &matrix);
    cairo_identity_matrix(pen_);
    cairo_reset_clip(pen_);
    cairo_rectangle(pen_, area.left, area.top, area.width(), area.height());
    cairo_clip(pen_);
    cairo_set_matrix(pen_, &matrix);
  }

  void draw(const Shape& shape) {
    const auto [first, second, third] = shape.points;
    const Rgb colour = shape.colour;
    cairo_set_source_rgba(pen_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0, shape.opacity);
    cairo_set_line_width(pen_, shape.width);
    switch (shape.kind) {
      case Shape::Kind::Marble: shadeLikeBall(shape); [[fallthrough]];
      case Shape::Kind::Disc:
      case Shape::Kind::Ring:
        cairo_arc(pen_, first.x, first.y, shape.size, 0, 2 * std::numbers::pi);
        shape.kind == Shape::Kind::Ring ? cairo_stroke(pen_) : cairo_fill(pen_);
        break;
      case Shape::Kind::Curve: {
        const Place early = (first + second * 2) * (1.0 / 3), late = (third + second * 2) * (1.0 / 3);
        cairo_move_to(pen_, first.x, first.y);
        cairo_curve_to(pen_, early.x, early.y, late.x, late.y, third.x, third.y);
        cairo_stroke(pen_);
        break;
      }
      case Shape::Kind::Triangle:
        for (const Place corner : shape.points) cairo_line_to(pen_, corner.x, corner.y);
        cairo_close_path(pen_);
        cairo_fill_preserve(pen_);
        cairo_stroke(pen_);
        break;
      default: write(shape);
    }
    checkDrawing(cairo_status(pen_));
  }

 private:
  void shadeLikeBall(const Shape& ball) {
    const Place middle = ball.points[0], glint = middle + Place{-0.42, -0.48} * ball.size;
    const Owned<cairo_pattern_t> shading(
        cairo_pattern_create_radial(glint.x, glint.y, 0, middle.x, middle.y, ball.size),
        cairo_pattern_destroy);
    for (const auto& [offset, colour] : {std::pair{0.04, ball.colour.towards(Paints::kChalk, 0.9)},
                                         {0.2, ball.colour.towards(Paints::kChalk, 0.3)},
                                         {0.45, ball.colour},
                                         {0.7, ball.colour.towards(shadowSide(ball.colour), 0.15)},
                                         {1.0, ball.colour.towards(shadowSide(ball.colour), 0.75)}})
      cairo_pattern_add_color_stop_rgb(shading.get(), offset, colour.red / 255.0, colour.green / 255.0,
                                       colour.blue / 255.0);
    cairo_set_source(pen_, shading.get());
  }

  void chooseFontFor(std::string_view text) {
    if (isAscii(text))
      return cairo_select_font_face(pen_, kFontFamily, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    const Owned<cairo_font_face_t> face(cairo_ft_font_face_create_for_pattern(fontPatternFor(text).get()),
                                        cairo_font_face_destroy);
    cairo_set_font_face(pen_, face.get());
  }

  void write(const Shape& label) {
    cairo_save(pen_);
    cairo_translate(pen_, label.points[0].x, label.points[0].y);
    chooseFontFor(label.text);
    cairo_set_font_size(pen_, label.size);
    cairo_text_extents_t extents{};
    if (label.kind == Shape::Kind::Label) cairo_text_extents(pen_, label.text.c_str(), &extents);
    cairo_move_to(pen_, -extents.x_advance / 2, label.drop());
    cairo_show_text(pen_, label.text.c_str());
    cairo_new_path(pen_);
    cairo_restore(pen_);
  }

  Owned<cairo_t> owner_;
  cairo_t* pen_ = owner_.get();
};

/// Returns a rectangle that holds every pixel of a shape, cut to the viewport.
PixelArea boundsOf(const Shape& shape, const Viewport& viewport) {
  Place least = shape.points[0], most = least,
        reach{shape.size + shape.width / 2, shape.size + shape.width / 2};
  if (shape.kind == Shape::Kind::Curve || shape.kind == Shape::Kind::Triangle) {
    for (const Place point : shape.points) {
      least = {std::min(least.x, point.x), std::min(least.y, point.y)};
      most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
  } else if (shape.isText()) {
    const double length = 1.2 * shape.size * displayWidth(shape.text);
    reach = {shape.kind == Shape::Kind::Label ? length / 2 : length, 0.8 * shape.size};
  }
  least = viewport.pixelOf(least - reach);
  most = viewport.pixelOf(most + reach);
  const auto within = [](double pixel, int limit) { return std::clamp(static_cast<int>(pixel), 0, limit); };
  return {within(least.x - 1, viewport.width), within(least.y - 1, viewport.height),
          within(most.x + 2, viewport.width), within(most.y + 2, viewport.height)};
}

std::string escapedForXml(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    escaped += byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : byte == '&' ? "&amp;" : std::string(1, byte);
  }
  return escaped;
}

}  // namespace

bool canDraw(const std::string& text) {
  // Searching the fonts is slow, and every frame asks about the same few texts.
  thread_local std::map<std::string, bool> answers;
  if (!answers.contains(text)) answers[text] = isAscii(text) || someFontHas(text);
  return answers[text];
}

std::vector<PixelArea> Canvas::draw(const Scene& scene) {
  Scene overlays, rest;
  std::ranges::partition_copy(scene, std::back_inserter(overlays), std::back_inserter(rest),
                              &Shape::isOverlay);
  std::vector<PixelArea> areas;
  update(board_, rest, areas);
  update(whole_, overlays, areas);
  return areas;
}

void Canvas::update(Layer& layer, const Scene& shapes, std::vector<PixelArea>& areas) {
  Scene sorted = shapes, changed;
  std::sort(sorted.begin(), sorted.end());
  std::set_symmetric_difference(sorted.begin(), sorted.end(), layer.sorted.begin(), layer.sorted.end(),
                                std::back_inserter(changed));
  layer.sorted = std::move(sorted);
  // Merge two overlapping areas if the merged rectangle adds few pixels. Each area that is redrawn has a
  // fixed cost, so fewer areas are faster.
  for (const Shape& shape : changed) {
    addMerging(areas, boundsOf(shape, viewport_), [](const PixelArea& one, const PixelArea& other) {
      return one.overlaps(other) && one.with(other).count() < 1.2 * (one.count() + other.count());
    });
  }

  const auto bounds = mapped(shapes, [this](const Shape& shape) { return boundsOf(shape, viewport_); });
  Pen pen(surfaceOver(layer.pixels, viewport_).get(), viewport_);
  for (const PixelArea& area : areas) {
    for (int y = area.top; y < area.bottom; ++y) {
      const int start = y * viewport_.width + area.left;
      &layer == &board_
          ? std::fill_n(layer.pixels.begin() + start, area.width(), 0)
          : std::copy_n(board_.pixels.begin() + start, area.width(), layer.pixels.begin() + start);
    }
    pen.keepInside(area);
    for (std::size_t index = 0; index < shapes.size(); ++index) {
      if (bounds[index].overlaps(area)) pen.draw(shapes[index]);
    }
  }
}

std::string Canvas::png() {
  std::string bytes;
  checkDrawing(
      cairo_surface_write_to_png_stream(surfaceOver(whole_.pixels, viewport_).get(), appendToString, &bytes));
  return bytes;
}

std::string svgOf(const Scene& scene, const Viewport& viewport) {
  std::string document, texts;
  const Owned<cairo_surface_t> surface(
      cairo_svg_surface_create_for_stream(appendToString, &document, viewport.width, viewport.height),
      cairo_surface_destroy);
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_USER);
  Pen pen(surface.get(), viewport);
  for (const Shape& shape : scene) {
    if (!shape.isText()) {
      pen.draw(shape);
      continue;
    }
    // The text is written without cairo, because cairo would turn each letter into an outline.
    const Place at = viewport.pixelOf(shape.points[0]);
    texts += fmt::format(R"svg(<text x="{:.1f}" y="{:.1f}" font-size="{:.1f}" )svg"
                         R"svg(text-anchor="{}" fill="#{:02x}{:02x}{:02x}">{}</text>)svg"
                         "\n",
                         at.x, at.y + shape.drop() * viewport.scale.y, shape.size * viewport.scale.y,
                         shape.kind == Shape::Kind::Label ? "middle" : "start", shape.colour.red,
                         shape.colour.green, shape.colour.blue, escapedForXml(shape.text));
  }
  cairo_surface_finish(surface.get());
  checkDrawing(cairo_surface_status(surface.get()));
  return document.insert(
      document.rfind("</svg>"),
      fmt::format("<g font-family=\"{},Verdana,sans-serif\" font-weight=\"bold\">\n{}</g>\n", kFontFamily,
                  texts));
}

}  // namespace sternhalma::terminal
