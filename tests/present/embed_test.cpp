// softblit in someone else's window, and with their device contexts, bitmaps and resources.
#include "win32_windows.hpp"

using namespace softblit;
using namespace softblit::test;
using namespace std::chrono_literals;
using doctest::Contains;

namespace {

/// A host's window, of a class that the system provides.
struct Host {
  explicit Host(Size size, bool unicode = true)
      : handle(unicode ? CreateWindowW(L"STATIC", L"", WS_POPUP | WS_VISIBLE, 40, 40, size.w,
                                       size.h, nullptr, nullptr, nullptr, nullptr)
                       : CreateWindowA("STATIC", "", WS_POPUP | WS_VISIBLE, 40, 40, size.w, size.h,
                                       nullptr, nullptr, nullptr, nullptr)) {
    UpdateWindow(handle);
  }
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host() { DestroyWindow(handle); }

  HWND handle;
};

/// A DIB section as a host would make it. A negative height is top-down.
win32::Bitmap dib_section(int width, int height, WORD bits, bool is_565 = false) {
  struct {
    BITMAPINFOHEADER header{};
    DWORD colors[256] = {0xF800, 0x07E0, 0x001F};
  } info;
  info.header.biSize = sizeof info.header;
  info.header.biWidth = width;
  info.header.biHeight = height;
  info.header.biPlanes = 1;
  info.header.biBitCount = bits;
  info.header.biCompression = is_565 ? BI_BITFIELDS : BI_RGB;
  if (bits <= 8) {
    info.colors[0] = 0x000000;
    info.colors[1] = 0xFF0000;
  }
  void* pixels = nullptr;
  return win32::Bitmap(CreateDIBSection(nullptr, reinterpret_cast<BITMAPINFO*>(&info),
                                        DIB_RGB_COLORS, &pixels, nullptr, 0));
}

constexpr Color red = {255, 0, 0};
constexpr Color black = {0, 0, 0};

}  // namespace

TEST_CASE("any view can be presented to a device context, wherever its rows lie") {
  Random random(1);
  for (int round = 0; round < 600; ++round) {
    const Format format = random.pick(all_formats);
    const Surface whole = random.picture({random.between(8, 40), 12}, format);
    View view = whole.sub({random.between(0, 4), random.between(0, 4), random.between(1, 40), 99});
    if (random.one_in(4)) {
      view = View(view.row(view.height() - 1).data(), view.size(), -view.stride(), format,
                  view.palette());
    }
    const Point at = {random.between(-5, 20), random.between(-5, 10)};
    INFO("round ", round, ", ", format);

    const GdiCanvas canvas({50, 20});
    win32::present(canvas.dc(), at, view);
    REQUIRE(difference(canvas.view(), expected_screen(view, {50, 20}, at)) == "");
  }
}

TEST_CASE("a frame that is converted in several bands, or far away, is presented rightly") {
  const Surface frame = Random(2).picture({700, 300}, Format::rgba32);
  const GdiCanvas canvas(frame.size());
  win32::present(canvas.dc(), {0, 0}, frame);
  win32::present(canvas.dc(), {INT_MAX, INT_MIN}, frame);
  CHECK(difference(canvas.view(), expected_screen(frame, frame.size())) == "");
}

TEST_CASE("only damage reaches a device context") {
  const Surface frame = Random(3).picture({20, 20}, Format::bgrx32);
  const GdiCanvas canvas({30, 30});
  win32::present(canvas.dc(), {5, 5}, frame, std::array{Rect{12, 15, 99, 99}, Rect{}});
  CHECK(difference(canvas.view(), expected_screen(frame.sub({12, 15, 8, 5}), {30, 30}, {17, 20})) ==
        "");
}

TEST_CASE("embedded: frames fill the host's window, and paint repeats the last") {
  const Host host({90, 40});
  win32::EmbeddedPresenter presenter(host.handle);
  REQUIRE(presenter.size() == Size{90, 40});
  present_random_damage(presenter, {90, 40}, Format::rgb565, 10, [&](const View& expected) {
    REQUIRE(difference(read_back(host.handle), expected_screen(expected, {90, 40})) == "");
    const GdiCanvas canvas({90, 40});
    presenter.paint(canvas.dc());
    REQUIRE(difference(canvas.view(), expected_screen(expected, {90, 40})) == "");
  });
}

TEST_CASE("embedded: the host's messages become events, in frame coordinates") {
  const Host host({100, 40});
  win32::EmbeddedPresenter fixed(host.handle, {.size = Size{20, 20}});
  CHECK(fixed.translate(WM_LBUTTONDOWN, 0, MAKELPARAM(35, 9)) == Event(MouseDown{{2, 4}}));
  CHECK(fixed.held(MouseButton::left));
  CHECK(fixed.translate(WM_KEYDOWN, VK_F5, 0) == Event(KeyDown{KeyCode::f5}));
  CHECK(fixed.held(KeyCode::f5));
  CHECK_FALSE(fixed.translate(WM_TIMER, 0, 0));
  CHECK_FALSE(fixed.translate(WM_CHAR, 0xD83D, 0));
  CHECK(fixed.translate(WM_CHAR, 0xDEF8, 0) == Event(TextInput{"🛸"}));
  CHECK_FALSE(fixed.translate(WM_CHAR, 0xDEF8, 0));

  win32::EmbeddedPresenter following(host.handle);
  resize_client(host.handle, {64, 32});
  CHECK(following.translate(WM_SIZE, SIZE_RESTORED, MAKELPARAM(64, 32)) == Event(Resize{{64, 32}}));
}

TEST_CASE("embedded: an ANSI window's characters come from its code page") {
  const Host host({10, 10}, false);
  REQUIRE(GetACP() == 1252);
  CHECK(win32::EmbeddedPresenter(host.handle).translate(WM_CHAR, 0x80, 0) == Event(TextInput{"€"}));
}

TEST_CASE("embedded: the host's messages, window procedure and DPI awareness are left alone") {
  const Host host({30, 30});
  const LONG_PTR procedure = GetWindowLongPtrW(host.handle, GWLP_WNDPROC);
  const BOOL dpi_aware = IsProcessDPIAware();
  PostMessageW(host.handle, WM_APP, 0, 0);

  win32::EmbeddedPresenter presenter(host.handle);
  presenter.present(Surface({30, 30}, Format::bgrx32));
  CHECK_FALSE(presenter.poll());
  CHECK_THROWS_WITH(presenter.wait(1ms), Contains("host owns the message loop"));

  MSG message;
  CHECK(PeekMessageW(&message, host.handle, WM_APP, WM_APP, PM_REMOVE));
  CHECK(GetWindowLongPtrW(host.handle, GWLP_WNDPROC) == procedure);
  CHECK(IsProcessDPIAware() == dpi_aware);
}

TEST_CASE("a DIB section is viewed top row first, whichever way up it is stored") {
  for (const auto& [bits, format] : {std::pair<WORD, Format>{8, Format::index8},
                                     {16, Format::rgb565},
                                     {24, Format::bgr24},
                                     {32, Format::bgrx32}}) {
    for (const int height : {3, -3}) {
      const win32::Bitmap bitmap = dib_section(5, height, bits, bits == 16);
      HDC dc = CreateCompatibleDC(nullptr);
      SelectObject(dc, bitmap.get());
      SetPixel(dc, 4, 0, RGB(255, 0, 0));

      const MutView view = win32::view_dib_section(bitmap.get());
      CHECK(view.format() == format);
      CHECK(view.pixel({4, 0}) == red);
      CHECK(view.pixel({4, 2}) == black);
      CHECK(view.pixel({0, 0}) == black);
      CHECK(view.pixel({0, 2}) == black);
      view.set_pixel({1, 2}, red);
      CHECK(GetPixel(dc, 1, 2) == RGB(255, 0, 0));
      CHECK(difference(win32::copy_from_bitmap(bitmap.get()), view) == "");
      DeleteDC(dc);
    }
  }
}

TEST_CASE("a bitmap of any kind is copied to and from a surface") {
  Surface picture({9, 4}, Format::bgrx32);
  fill(picture, {2, 1, 3, 2}, red);
  HDC screen = GetDC(nullptr);
  const std::array bitmaps = {dib_section(9, 4, 1), dib_section(9, -4, 4), dib_section(9, 4, 16),
                              win32::Bitmap(CreateCompatibleBitmap(screen, 9, 4))};
  ReleaseDC(nullptr, screen);
  for (const win32::Bitmap& bitmap : bitmaps) {
    CHECK_THROWS_WITH(win32::view_dib_section(bitmap.get()), Contains("copy_from_bitmap"));
    win32::copy_to_bitmap(bitmap.get(), picture);
    CHECK(difference(win32::copy_from_bitmap(bitmap.get()), picture) == "");
  }
}

TEST_CASE("make_bitmap keeps alpha, premultiplied, and leaks nothing") {
  const int before = live_handles();
  {
    const Surface picture = Random(4).picture({7, 5}, Format::rgba32);
    const win32::Bitmap bitmap = win32::make_bitmap(picture);
    CHECK(difference(win32::copy_from_bitmap(bitmap.get(), Format::bgra32_premul),
                     convert(picture, Format::bgra32_premul)) == "");
  }
  CHECK(live_handles() == before);
}

TEST_CASE("bitmaps and bytes load from the program's resources") {
  const Surface picture = win32::load_bitmap_resource(nullptr, MAKEINTRESOURCEW(101));
  REQUIRE(picture.size() == Size{1, 2});
  CHECK(picture.pixel({0, 0}) == Color{0x11, 0x22, 0x33});
  CHECK(picture.pixel({0, 1}) == red);

  const std::span<const std::byte> bytes = win32::resource_bytes(nullptr, L"GREETING");
  CHECK(std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size()) == "hello");
}

TEST_CASE("a handle or resource that is not what it should be gets an error that says so") {
  CHECK_THROWS_WITH(win32::EmbeddedPresenter(nullptr), Contains("not a window"));
  CHECK_THROWS_WITH(win32::copy_from_bitmap(nullptr), Contains("not a bitmap"));
  CHECK_THROWS_WITH(win32::make_bitmap(View()), Contains("0x0"));
  CHECK_THROWS_WITH(win32::resource_bytes(nullptr, L"NONE"), Contains("resource \"NONE\""));
  CHECK_THROWS_WITH(win32::load_bitmap_resource(nullptr, MAKEINTRESOURCEW(7)),
                    Contains("resource 7"));
  const GdiCanvas selected({2, 2});
  CHECK_THROWS_WITH(win32::copy_to_bitmap(selected.bitmap(), selected.view()),
                    Contains("selected into"));
  CHECK_THROWS_WITH(win32::view_dib_section(selected.bitmap(), Format::rgb565),
                    Contains("32 bits"));
}
