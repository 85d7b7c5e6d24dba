// Whole frames, recording included, beside every peer that draws sprites.
#include <random>

#include "frame_scene.hpp"
#include "peers/peers.hpp"

using namespace softblit;
using namespace softblit::bench;

namespace {

struct Kind {
  std::string name;
  int count;
  Art art;
  int smallest;
  int largest;
};

/// Sixteen pictures, of sizes from the smallest to the largest, at random places.
SharedScene make_frames(const Kind& kind, Size frame, std::size_t movers_apart) {
  constexpr int picture_count = 16;
  auto frames = std::make_shared<FrameScene>();
  frames->movers_apart = movers_apart;
  for (int i = 0; i < picture_count; ++i) {
    const int side = kind.smallest + i * (kind.largest - kind.smallest) / (picture_count - 1);
    frames->pictures.push_back(make_art(kind.art, {side, side}, Format::bgra32_premul));
  }
  std::mt19937 random(1);
  const auto along = [&](int length) {
    return static_cast<int>(random() % length) - kind.smallest / 2;
  };
  for (int i = 0; i < kind.count; ++i) {
    frames->items.push_back({{along(frame.w), along(frame.h)}, random() % picture_count});
  }
  return frames;
}

/// The frames' art as sprites.
class Cast {
 public:
  Cast(const Scene& scene, SharedScene frames)
      : frames_(std::move(frames)), background_(scene.art) {
    for (const Surface& picture : frames_->pictures) {
      sprites_.emplace_back(picture);
    }
  }

  void draw(const MutView& dst, int frame) const {
    blit(dst, {0, 0}, background_);
    frames_->for_each_item(frame, [&](Point at, std::size_t i) { blit(dst, at, sprites_[i]); });
  }

  const DrawList& record(int frame) {
    list_.clear();
    list_.blit({0, 0}, background_);
    frames_->for_each_item(frame, [&](Point at, std::size_t i) { list_.blit(at, sprites_[i]); });
    return list_;
  }

 private:
  SharedScene frames_;
  Sprite background_;
  std::vector<Sprite> sprites_;
  DrawList list_;
};

Contender immediate(const SharedScene& frames) {
  return {"immediate", Side::softblit, [=](Scene& scene) {
            return frame_after_frame([&scene, cast = Cast(scene, frames)](int frame) {
              cast.draw(scene.canvas, frame);
            });
          }};
}

Contender rendered(const std::string& name, const SharedScene& frames, RendererOptions options) {
  return {name, Side::softblit, [=](Scene& scene) {
            return frame_after_frame([&scene, cast = std::make_shared<Cast>(scene, frames),
                                      renderer = std::make_shared<Renderer>(options)](int frame) {
              renderer->render(scene.canvas, cast->record(frame));
            });
          }};
}

Contender updated(const SharedScene& frames) {
  return {"update", Side::softblit, [=](Scene& scene) {
            const auto buffer = std::make_shared<BackBuffer>(scene.canvas.size(), Format::bgrx32);
            return frame_after_frame(
                [&scene, buffer, cast = std::make_shared<Cast>(scene, frames)](int frame) {
                  buffer->update(cast->record(frame));
                  // The first frame is not timed. It is compared with the peers'.
                  if (frame == 0) {
                    blit(scene.canvas, {0, 0}, buffer->view());
                  }
                });
          }};
}

Contest frame_contest(const std::string& name, Size size, const SharedScene& frames,
                      std::vector<Contender> contenders) {
  add_peers(contenders, frames);
  const auto make_scene = [size] {
    return Scene{Surface(size, Format::bgrx32), make_canvas(Format::bgrx32, size)};
  };
  // SDL's errors of rounding add up, layer upon layer.
  return {name, size, make_scene, std::move(contenders), 12};
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<Kind> kinds = {
      {"sparse", 300, Art::disc, 32, 96},
      {"crowd", 10'000, Art::disc, 48, 80},
      {"glow", 3'000, Art::soft, 48, 80},
      {"tiny", 50'000, Art::disc, 8, 16},
  };
  std::vector<Contest> contests;
  for (const Kind& kind : kinds) {
    const SharedScene frames = make_frames(kind, canvas_size, 1);
    contests.push_back(frame_contest(
        "frame/" + kind.name, canvas_size, frames,
        {rendered("render", frames, {}), rendered("1_thread", frames, {.threads = 1}),
         rendered("no_culling", frames, {.culling = Culling::never}), immediate(frames)}));
  }
  for (const Kind& kind : kinds) {
    const SharedScene frames = make_frames(kind, canvas_size, 151);
    contests.push_back(frame_contest("still/" + kind.name, canvas_size, frames, {updated(frames)}));
  }
  for (const Kind& kind : kinds) {
    const SharedScene frames = make_frames(kind, canvas_size, 1);
    contests.push_back(
        frame_contest("all_moving/" + kind.name, canvas_size, frames, {updated(frames)}));
  }
  // The same density at every size, so that a cost which grows linearly shows as a constant speed.
  for (const Size size : {Size{64, 64}, Size{320, 240}, Size{960, 540}, canvas_size,
                          Size{3840, 2160}, Size{7680, 4320}}) {
    const auto count = static_cast<int>(std::int64_t{size.w} * size.h * 1'000'000 / (7680 * 4320));
    const SharedScene frames = make_frames({"", count, Art::disc, 8, 16}, size, 1);
    const std::string name = "scale/" + std::to_string(size.w) + "x" + std::to_string(size.h) +
                             "/" + std::to_string(count);
    contests.push_back(
        frame_contest(name, size, frames, {rendered("render", frames, {}), immediate(frames)}));
  }
  return run_contests(argc, argv, contests, describe_peers());
}
