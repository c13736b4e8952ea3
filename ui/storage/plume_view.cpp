#include "storage/plume_view.h"

#include "theme.h"
#include "views/marks.h"

#include <QVTKOpenGLNativeWidget.h>
#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace stratarank::ui {
namespace {

using Place = co2::BlockGrid::Place;
using Position = Marks::Position;

Position position_of(double x_m, double y_m, double depth_m) {
  return {x_m, y_m, -PlumeView::exaggeration * depth_m};
}

/// The face of a cell across an axis: on its low side, or with `side` 1 its high side.
std::vector<Position> face_of(const co2::BlockGrid& grid, Place at, int axis, int side) {
  const auto corner = [&](int along, int across) {
    std::array index{at.i, at.j, at.k};
    index[axis] += side;
    index[(axis + 1) % 3] += along;
    index[(axis + 2) % 3] += across;
    const auto [i, j, k] = index;
    return position_of(grid.x_edges_m[i], grid.y_edges_m[j], grid.corner_depth_m(i, j, k));
  };
  return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
}

}  // namespace

struct PlumeView::Parts {
  QVTKOpenGLNativeWidget* widget = nullptr;
  vtkNew<vtkGenericOpenGLRenderWindow> window;
  vtkNew<vtkRenderer> renderer;
  vtkNew<vtkActor> plume, aquifers, faults, wells;
};

PlumeView::PlumeView() : parts_(std::make_unique<Parts>()) {
  setAccessibleName(tr("The plume in three dimensions"));
  setFocusPolicy(Qt::StrongFocus);
  auto& [widget, window, renderer, plume, aquifers, faults, wells] = *parts_;
  window->SetMultiSamples(0);
  window->AddRenderer(renderer);
  for (vtkActor* actor : {plume.Get(), aquifers.Get(), faults.Get(), wells.Get()}) {
    actor->SetMapper(vtkNew<vtkPolyDataMapper>());
    actor->GetProperty()->SetLighting(actor == plume);
    actor->VisibilityOff();
    renderer->AddActor(actor);
  }
  plume->GetProperty()->SetAmbient(0.45);
  plume->GetProperty()->SetDiffuse(0.65);
  aquifers->GetProperty()->SetRepresentationToWireframe();
  aquifers->GetProperty()->SetOpacity(0.2);
  faults->GetProperty()->SetOpacity(0.12);
  wells->GetProperty()->SetLineWidth(3);
  widget = new QVTKOpenGLNativeWidget(window.Get(), this);
  widget->setFocusPolicy(Qt::NoFocus);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(widget);
}

PlumeView::~PlumeView() { delete parts_->widget; }

void PlumeView::show_site(std::shared_ptr<const co2::Site> site) {
  site_ = std::move(site);
  const co2::Layout& layout = site_->layout;
  const co2::BlockGrid& grid = layout.grid;
  Marks bases, faults, wells;
  for (int cell = 0; cell < grid.cells(); ++cell) {
    const Place at = grid.place(cell);
    for (const auto aquifer : {co2::stratum::upper, co2::stratum::middle, co2::stratum::target})
      if (at.k == layout.strata_k[aquifer].end - 1) bases.add(face_of(grid, at, 2, 1), Qt::gray);
    for (const auto& [span, zone] : {std::pair{layout.faults_i[0], co2::Zone::fault_1},
                                     {layout.faults_i[1], co2::Zone::fault_2}})
      if (at.i == span.first && layout.zone(at) == zone)
        faults.add(face_of(grid, at, 0, 0), colour::purple);
  }
  const auto& given = site_->study.wells;
  for (const auto& [places, colour] :
       {std::pair{given.injectors_m, colour::vermilion}, {given.monitors_m, colour::sky}}) {
    for (const auto& [x_m, y_m] : places) {
      Place base = grid.column_at(x_m, y_m);
      base.k = layout.strata_k[co2::stratum::target].end;
      wells.add({position_of(x_m, y_m, 0), position_of(x_m, y_m, grid.top_m(base))}, colour);
    }
  }
  bases.fill(*parts_->aquifers, Marks::Kind::faces);
  faults.fill(*parts_->faults, Marks::Kind::faces);
  wells.fill(*parts_->wells, Marks::Kind::lines);
  parts_->plume->VisibilityOff();

  vtkCamera* camera = parts_->renderer->GetActiveCamera();
  camera->SetFocalPoint(0, 0, 0);
  camera->SetPosition(-0.35, -1, 0.25);
  camera->SetViewUp(0, 0, 1);
  parts_->renderer->ResetCamera();
  camera->Dolly(1.6);
  redraw();
}

void PlumeView::show_saturation(std::span<const float> saturation) {
  const co2::BlockGrid& grid = site_->layout.grid;
  Marks cells;
  for (int cell = 0; cell < std::ssize(saturation); ++cell) {
    if (saturation[cell] < saturations.low) continue;
    const QColor colour = field_colour(saturations.fraction_of(saturation[cell]));
    for (int face = 0; face < 6; ++face)
      cells.add(face_of(grid, grid.place(cell), face / 2, face % 2), colour);
  }
  cells.fill(*parts_->plume, Marks::Kind::faces);
  redraw();
}

void PlumeView::redraw() {
  const QColor paper = ink_of(*this).paper;
  parts_->renderer->SetBackground(paper.redF(), paper.greenF(), paper.blueF());
  parts_->renderer->ResetCameraClippingRange();
  if (parts_->widget->isValid()) parts_->window->Render();
}

void PlumeView::keyPressEvent(QKeyEvent* event) {
  vtkCamera* camera = parts_->renderer->GetActiveCamera();
  switch (event->key()) {
    case Qt::Key_Left: camera->Azimuth(10); break;
    case Qt::Key_Right: camera->Azimuth(-10); break;
    case Qt::Key_Up: camera->Elevation(-10); break;
    case Qt::Key_Down: camera->Elevation(10); break;
    case Qt::Key_Plus: camera->Dolly(1.2); break;
    case Qt::Key_Minus: camera->Dolly(1 / 1.2); break;
    default: return QWidget::keyPressEvent(event);
  }
  camera->OrthogonalizeViewUp();
  redraw();
}

void PlumeView::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange && parts_->widget != nullptr) redraw();
}

}  // namespace stratarank::ui
