#include "frame/tile_painter.hpp"

#include <algorithm>

#include "frame/reuse.hpp"

namespace softblit::detail {
namespace {

/// `depth` is how many times over opaque pixels cover a patch. The smaller the draws, the less
/// there is to save on each, and the more of them have to be hidden.
bool culling_pays(double depth, double pixels_per_draw) {
  return depth > 1 + 400 / pixels_per_draw;
}

/// Only a shape's anchor can be further from its pixels than an int reaches.
int saturated_difference(int a, int b) {
  return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{a} - b, INT32_MIN, INT32_MAX));
}

std::uint64_t plan_key(const Command& command) {
  return hash_word(command.tint) << 32 | command.stamp;
}

/// The chosen command `i`. A tile's commands lie far apart, so this also asks for a later one.
const Command& fetch(std::span<const Command> commands, std::span<const std::uint32_t> chosen,
                     std::size_t i) {
  hwy::Prefetch(&commands[chosen[std::min(i + 24, chosen.size() - 1)]]);
  return commands[chosen[i]];
}

}  // namespace

void TilePainter::start(const Frame& frame) {
  frame_ = &frame;
  drawn_ = culled_ = 0;
  std::fill_n(planned_.begin(), std::min(plan_count, frame.stamps.size()), UINT64_MAX);
}

void TilePainter::reserve(std::size_t commands) {
  // This one grows last, so if it has room, so have the others.
  if (commands > on_patch_.size()) {
    resize_with_room(pieces_, commands);
    resize_with_room(hits_, commands);
    resize_with_room(on_patch_, commands);
  }
}

HWY_INLINE Rect TilePainter::in_dst(Rect area) const {
  return {area.x - frame_->window.x, area.y - frame_->window.y, area.w, area.h};
}

void TilePainter::make_plan(const Command& command) {
  const std::size_t place = command.stamp % plan_count;
  plans_[place].emplace(frame_->dst, *frame_->opacities[command.stamp].sprite,
                        frame_->stamps[command.stamp].options_with(command.tint));
  planned_[place] = plan_key(command);
}

void TilePainter::draw_by_verb(const Command& command, Rect area) const {
  const Point at = {saturated_difference(command.at.x, area.x),
                    saturated_difference(command.at.y, area.y)};
  frame_->stamps[command.stamp].draw(frame_->dst.sub(in_dst(area)), at, command.tint);
}

HWY_INLINE void TilePainter::draw(const Command& command, Rect area) {
  drawn_ += area_of(area);
  const std::size_t place = command.stamp % plan_count;
  if (planned_[place] != plan_key(command)) {
    if (frame_->opacities[command.stamp].sprite == nullptr) {
      draw_by_verb(command, area);
      return;
    }
    make_plan(command);
  }
  const Point at = {command.at.x - frame_->window.x, command.at.y - frame_->window.y};
  plans_[place]->draw(frame_->dst, in_dst(area), at);
}

void TilePainter::draw_in_turn(std::span<const Command> commands) {
  for (const Command& command : commands) {
    if (const Rect area = intersect(command.area, frame_->window); !area.empty()) {
      fetch_first_rows(frame_->dst, in_dst(area));
      draw(command, area);
    }
  }
}

void TilePainter::paint(Rect patch, std::span<const Command> commands,
                        std::span<const std::uint32_t> chosen, bool from_zero) {
  const Culling culling = frame_->culling;
  std::size_t count = 0;
  std::int64_t pixels = 0;
  std::int64_t hidden_pixels = 0;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const Command& command = fetch(commands, chosen, i);
    const Rect area = intersect(command.area, patch);
    if (area.empty()) {
      continue;
    }
    const int hidden = command.tint.a == 255 ? frame_->opacities[command.stamp].hidden : 0;
    if (area == patch && hidden == Opacity::whole && culling != Culling::never) {
      // A backdrop, under which nothing shows.
      culled_ += pixels;
      count = pixels = hidden_pixels = 0;
      from_zero = false;
    } else {
      hidden_pixels += area_of(area) * hidden;
    }
    pixels += area_of(area);
    pieces_[count] = command;
    pieces_[count++].area = area;
  }

  std::span<Command> pieces(pieces_.data(), count);
  const bool pays =
      culling_pays(static_cast<double>(hidden_pixels) / Opacity::whole / patch.w / patch.h,
                   static_cast<double>(pixels + 1) / static_cast<double>(count + 1));
  if (culling == Culling::always || (culling == Culling::automatic && pays)) {
    pieces = cull(patch, pieces);
  }
  if (from_zero) {
    const MutView part = frame_->dst.sub(in_dst(patch));
    for (int y = 0; y < patch.h; ++y) {
      std::ranges::fill(part.row(y), std::byte{0});
    }
  }
  const std::uint64_t drawn_before = drawn_;
  for (const Command& piece : pieces) {
    draw(piece, piece.area);
  }
  culled_ += pixels - (drawn_ - drawn_before);
}

void TilePainter::repaint(Rect tile, std::span<const Rect> patches,
                          std::span<const Command> commands, std::span<const std::uint32_t> chosen,
                          bool from_zero) {
  // Most commands miss most patches, at random, so these loops keep their hits without a branch.
  const PatchFinder finder(tile, patches);
  const Rect placed = moved(tile, frame_->window.position());
  std::size_t hit_count = 0;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const Rect area = fetch(commands, chosen, i).area;
    const PatchFinder::Set reached = finder.reached_by(
        std::int64_t{area.x} - placed.x, std::int64_t{area.y} - placed.y, area.size());
    hits_[hit_count] = {chosen[i], reached};
    hit_count += reached != 0 ? 1 : 0;
  }
  for (std::size_t patch = 0; patch < patches.size(); ++patch) {
    std::size_t count = 0;
    for (const Hit hit : std::span(hits_).first(hit_count)) {
      on_patch_[count] = hit.command;
      count += hit.patches >> patch & 1;
    }
    paint(moved(patches[patch], frame_->window.position()), commands,
          std::span(on_patch_).first(count), from_zero);
  }
}

std::span<Command> TilePainter::cull(Rect patch, std::span<Command> pieces) {
  occlusion_.start(patch);
  std::size_t first_kept = pieces.size();
  for (std::size_t i = pieces.size(); i-- > 0 && !occlusion_.closed();) {
    const Rect shown = occlusion_.pass(pieces[i], frame_->opacities[pieces[i].stamp]);
    if (!shown.empty()) {
      pieces[--first_kept] = pieces[i];
      pieces[first_kept].area = shown;
    }
  }
  return pieces.subspan(first_kept);
}

}  // namespace softblit::detail
