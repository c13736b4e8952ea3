#include "views/map_canvas.h"

#include "views/marks.h"

#include <QVTKOpenGLNativeWidget.h>
#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkImageData.h>
#include <vtkPlaneSource.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkTexture.h>

#include <ranges>

namespace stratarank::ui {
namespace {

/// From an origin, because the graphics card's single precision cannot hold a northing to the
/// metre.
std::vector<Marks::Position> positions_of(const Path& path, Point origin) {
  std::vector<Marks::Position> positions;
  for (const Point point : path) positions.push_back({point.x - origin.x, point.y - origin.y, 0});
  return positions;
}

vtkSmartPointer<vtkTexture> texture_of(const QImage& picture) {
  const QImage pixels = picture.convertToFormat(QImage::Format_RGBA8888).flipped();
  const vtkNew<vtkImageData> image;
  image->SetDimensions(pixels.width(), pixels.height(), 1);
  image->AllocateScalars(VTK_UNSIGNED_CHAR, 4);
  std::memcpy(image->GetScalarPointer(), pixels.constBits(), pixels.sizeInBytes());
  auto texture = vtkSmartPointer<vtkTexture>::New();
  texture->SetInputData(image);
  return texture;
}

/// The actors of one panel, from the bottom up.
struct Stage {
  enum Layer { picture, thin_lines, lines, thick_lines, rims, dots, layer_count };

  vtkNew<vtkRenderer> renderer;
  std::array<vtkNew<vtkActor>, layer_count> actors;
  qint64 picture_key = 0;  ///< of the image in the texture

  Stage() {
    for (const auto& actor : actors) {
      actor->SetMapper(vtkNew<vtkPolyDataMapper>());
      actor->GetProperty()->LightingOff();
      actor->ForceOpaqueOn();
      renderer->AddActor(actor);
    }
    for (const Layer layer : {rims, dots}) actors[layer]->GetProperty()->RenderPointsAsSpheresOn();
    renderer->GetActiveCamera()->ParallelProjectionOn();
  }

  void show_picture(const MapPanel& panel, Point origin) {
    actors[picture]->SetVisibility(!panel.image.isNull());
    if (panel.image.isNull()) return;
    if (std::exchange(picture_key, panel.image.cacheKey()) != panel.image.cacheKey())
      actors[picture]->SetTexture(texture_of(panel.image));

    const Point low = panel.image_extent.low - origin;
    const Point high = panel.image_extent.high - origin;
    const vtkNew<vtkPlaneSource> plane;
    plane->SetOrigin(low.x, low.y, 0);
    plane->SetPoint1(high.x, low.y, 0);
    plane->SetPoint2(low.x, high.y, 0);
    actors[picture]->GetMapper()->SetInputConnection(plane->GetOutputPort());
  }

  void show(const MapPanel& panel, Point origin) {
    show_picture(panel, origin);
    std::array<Marks, layer_count> marks;
    for (const auto& line : panel.lines) {
      const Layer layer = line.width <= 1 ? thin_lines : line.width <= 2 ? lines : thick_lines;
      marks[layer].add(positions_of(line.path, origin), line.colour);
    }
    for (const auto& marker : panel.markers) {
      const auto at = positions_of({marker.position}, origin);
      marks[rims].add(at, Ink().text);
      marks[dots].add(at, marker.colour);
    }
    for (const Layer layer : {thin_lines, lines, thick_lines, rims, dots})
      marks[layer].fill(*actors[layer], layer >= rims ? Marks::Kind::dots : Marks::Kind::lines);
  }
};

}  // namespace

struct MapCanvas::Parts {
  QVTKOpenGLNativeWidget* widget = nullptr;
  vtkNew<vtkGenericOpenGLRenderWindow> window;
  vtkNew<vtkRenderer> backdrop;
  std::vector<std::unique_ptr<Stage>> stages;
  std::size_t shown = 0;
  std::size_t markers = 0;
  Point origin;
};

MapCanvas::MapCanvas(QWidget* parent) : parts_(std::make_unique<Parts>()) {
  parts_->window->SetMultiSamples(0);
  parts_->window->AddRenderer(parts_->backdrop);
  parts_->widget = new QVTKOpenGLNativeWidget(parts_->window.Get(), parent);
  parts_->widget->setAttribute(Qt::WA_TransparentForMouseEvents);
  parts_->widget->setFocusPolicy(Qt::NoFocus);
}

MapCanvas::~MapCanvas() { delete parts_->widget; }

QWidget& MapCanvas::widget() const { return *parts_->widget; }

void MapCanvas::show_panels(const std::vector<MapPanel>& panels, Point origin) {
  while (parts_->stages.size() < panels.size())
    parts_->window->AddRenderer(parts_->stages.emplace_back(std::make_unique<Stage>())->renderer);
  parts_->shown = panels.size();
  parts_->markers = panels.empty() ? 0 : panels.front().markers.size();
  parts_->origin = origin;
  for (const auto& [stage, panel] : std::views::zip(parts_->stages, panels))
    stage->show(panel, origin);
}

void MapCanvas::look(const Camera& camera, const Ink& ink) {
  const QRectF whole = parts_->widget->rect();
  const auto pixel = static_cast<float>(parts_->widget->devicePixelRatioF());
  const float dot = parts_->markers > 90 ? 6 : 8;
  const Point centre = camera.centre - parts_->origin;
  parts_->backdrop->SetBackground(ink.paper.redF(), ink.paper.greenF(), ink.paper.blueF());
  for (std::size_t number = 0; number < parts_->stages.size(); ++number) {
    const Stage& stage = *parts_->stages[number];
    vtkRenderer* renderer = stage.renderer;
    renderer->SetDraw(number < parts_->shown);
    if (number >= parts_->shown) continue;
    const QRectF area = panel_area(whole, number, parts_->shown);
    renderer->SetViewport(area.left() / whole.width(), 1 - area.bottom() / whole.height(),
                          area.right() / whole.width(), 1 - area.top() / whole.height());
    renderer->SetBackground(parts_->backdrop->GetBackground());

    // The layers stand far enough apart that the dots, which are spheres, do not cut each other.
    const double gap = 20 * camera.metres_a_pixel;
    for (const auto& [layer, actor] : std::views::enumerate(stage.actors)) {
      actor->SetScale(1, camera.exaggeration, 1);
      actor->SetPosition(0, 0, gap * static_cast<double>(layer));
      actor->GetProperty()->SetLineWidth(pixel * (layer == Stage::thick_lines ? 4.0F
                                                  : layer == Stage::lines     ? 2.0F
                                                                              : 1.0F));
      actor->GetProperty()->SetPointSize(pixel * (layer == Stage::rims ? dot + 2 : dot));
    }
    auto* eye = renderer->GetActiveCamera();
    eye->SetFocalPoint(centre.x, centre.y * camera.exaggeration, 0);
    eye->SetPosition(centre.x, centre.y * camera.exaggeration, 10 * gap);
    eye->SetClippingRange(gap, 12 * gap);
    eye->SetParallelScale(camera.metres_a_pixel * area.height() / 2);
  }
  if (parts_->widget->isValid()) parts_->window->Render();
}

void MapCanvas::warm_up() {
  const Path path{{0, 0}, {1, 1}};
  QImage image(2, 2, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  show_panels({{.image = image,
                .image_extent = {path[0], path[1]},
                .lines = {{path, {}, 1}, {path, {}, 2}},
                .markers = {{}}}},
              {});
  look({}, {});
  parts_->widget->grabFramebuffer();
  show_panels({}, {});
}

void choose_surface_format() {
  QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
}

}  // namespace stratarank::ui
