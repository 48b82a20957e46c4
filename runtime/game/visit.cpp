#include "runtime/game/visit.hpp"

#include "runtime/render/panel.hpp"

namespace skerry {

void Visit::tick(const Input& input, Sounds& sounds) {
  ignored_ &= input.buttons;
  touch_ignored_ = touch_ignored_ && input.touch;
  Input heard = input;
  heard.buttons &= ~ignored_;
  if (touch_ignored_) heard.touch.reset();
  left_ = (heard.buttons & button_back) || heard.turn.letter == 'B';
  // The first tick only notes what is held, so that a replay need not play with the buttons that led here.
  if (left_ || std::exchange(arriving_, false)) return;
  for (const Id sound : game_.tick(heard)) sounds.push_back(sound);
}

void Visit::change_world(const World& world) {
  frame_ = world.frame;
  game_.change_world(world);
}

Rect Visit::way_out() const {
  const int side = 11 * ui_scale(frame_);
  return {frame_.width - side, 0, side, side};
}

Handling Visit::handling() const {
  Handling handling = play().handling();
  handling.hotspots.insert(handling.hotspots.begin(), {way_out(), button_back});
  return handling;
}

void Visit::draw(Canvas& frame, Renderer& renderer) const {
  play().draw(frame, renderer);
  draw_button(frame, renderer.sprites(), way_out(), "\u00D7");
}

}  // namespace skerry
