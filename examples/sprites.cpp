// Thousands of keyed, translucent, tinted and run-length encoded sprites over a background.
#include <random>
#include <variant>

#include <softblit/codecs.hpp>
#include <softblit/present.hpp>

#include "art/sprites_art.hpp"
#include "support/app.hpp"

using namespace softblit;

namespace {

constexpr Size screen = {1280, 720};

/// A picture, and how to draw it.
struct Look {
  std::variant<Surface, Sprite> picture;
  BlitOptions options = {};
};

/// Position and speed are in sixteenths of a pixel.
struct Mover {
  const Look* look;
  Point position;
  Point speed;
};

constexpr Color tints[] = {{255, 110, 90}, {255, 205, 80}, {110, 230, 140}, {100, 170, 255}};

std::vector<Look> generated_looks() {
  std::vector<Look> looks;
  const Sprite ball(art::ball(26));
  for (const Color tint : tints) {
    const Surface gem = art::gem(tint.r / 255.0, tint.g / 255.0, tint.b / 255.0);
    looks.push_back({gem, {.key = Key::color(art::magenta)}});
    looks.push_back({art::bubble(20 + static_cast<int>(looks.size()) * 2)});
    looks.push_back({ball, {.tint = tint}});
    looks.push_back({art::spark(), {.blend = Blend::add, .tint = tint}});
  }
  return looks;
}

/// Every figure of every sheet, with some of them faded or tinted.
std::vector<Look> looks_from(const std::vector<std::filesystem::path>& files) {
  std::vector<Sprite> figures;
  for (const std::filesystem::path& file : files) {
    art::cut_figures(convert(load_image(file), Format::bgra32, {.key = Key::color(art::magenta)}),
                     figures);
  }
  if (figures.empty()) {
    throw Error("those pictures have no visible pixels");
  }
  std::vector<Look> looks;
  for (const Sprite& figure : figures) {
    looks.insert(looks.end(), 4, {figure});
    looks.push_back({figure, {.opacity = 150}});
    looks.push_back({figure, {.tint = tints[looks.size() / 6 % std::size(tints)]}});
  }
  return looks;
}

std::vector<Mover> scatter(const std::vector<Look>& looks, int count) {
  std::mt19937 random(1);
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  std::vector<Mover> movers(count);
  for (Mover& mover : movers) {
    mover = {&looks[below(looks.size())],
             {below(screen.w * 16), below(screen.h * 16)},
             {below(81) - 40, below(81) - 40}};
  }
  return movers;
}

void bounce(int& position, int& speed, int limit) {
  position += speed;
  speed = position < 0 ? std::abs(speed) : position > limit * 16 ? -std::abs(speed) : speed;
}

void play(example::App& app) {
  const Format format = parse_format(app.option("--format").value_or("bgrx32"));
  const int count = app.number("--count").value_or(2000);
  const std::vector<std::filesystem::path> files = app.files();
  const std::vector<Look> looks = files.empty() ? generated_looks() : looks_from(files);
  std::vector<Mover> movers = scatter(looks, count);

  const Surface background = art::night_sky(screen, format);
  Surface frame(screen, format);
  DrawList list;
  Renderer renderer({.threads = app.number("--threads").value_or(0)});
  Presenter& presenter = app.open({.title = "softblit sprites", .size = screen});

  GameLoop loop(presenter);
  loop.on_event = [&](const Event&) {
    if (presenter.held(KeyCode::escape)) {
      loop.stop();
    }
  };
  loop.on_update = [&](double /*seconds*/) {
    for (Mover& mover : movers) {
      bounce(mover.position.x, mover.speed.x, screen.w);
      bounce(mover.position.y, mover.speed.y, screen.h);
    }
  };
  loop.on_draw = [&] {
    list.clear();
    list.blit({0, 0}, background, {.blend = Blend::copy});
    for (const Mover& mover : movers) {
      const auto draw = [&](const auto& picture) {
        const Point corner = {mover.position.x / 16 - picture.width() / 2,
                              mover.position.y / 16 - picture.height() / 2};
        list.blit(corner, picture, mover.look->options);
      };
      std::visit(draw, mover.look->picture);
    }
    renderer.render(frame, list);
    presenter.present(frame);
  };
  loop.run();
}

}  // namespace

int main(int argc, char** argv) {
  const example::About about = {.name = "sprites",
                                .usage = "[--count N] [--format NAME] [--threads N] [SHEET...]"};
  return example::App::run(argc, argv, about, play);
}
