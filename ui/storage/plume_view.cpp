#include "storage/plume_view.h"

#include "theme.h"

#include <QVTKOpenGLNativeWidget.h>
#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkCellData.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkUnsignedCharArray.h>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace stratarank::ui {
namespace {

using Place = co2::BlockGrid::Place;
using Position = std::array<double, 3>;

Position position_of(double x_m, double y_m, double depth_m) {
  return {x_m, y_m, -PlumeView::exaggeration * depth_m};
}

/// Coloured faces or lines.
class Shapes {
 public:
  explicit Shapes(const co2::BlockGrid& grid) : grid_(grid) { colours_->SetNumberOfComponents(3); }

  void add(std::initializer_list<Position> corners, const QColor& colour) {
    cells_->InsertNextCell(static_cast<int>(corners.size()));
    for (const auto& corner : corners)
      cells_->InsertCellPoint(points_->InsertNextPoint(corner.data()));
    colours_->InsertNextTuple3(colour.red(), colour.green(), colour.blue());
  }

  /// The face of a cell across an axis: on its low side, or with `side` 1 its high side.
  void add_face(Place at, int axis, int side, const QColor& colour) {
    const auto corner = [&](int along, int across) {
      std::array index{at.i, at.j, at.k};
      index[axis] += side;
      index[(axis + 1) % 3] += along;
      index[(axis + 2) % 3] += across;
      const auto [i, j, k] = index;
      return position_of(grid_.x_edges_m[i], grid_.y_edges_m[j], grid_.corner_depth_m(i, j, k));
    };
    add({corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}, colour);
  }

  void fill(vtkActor& actor, bool as_lines = false) const {
    const vtkNew<vtkPolyData> data;
    data->SetPoints(points_);
    as_lines ? data->SetLines(cells_) : data->SetPolys(cells_);
    data->GetCellData()->SetScalars(colours_);
    vtkPolyDataMapper::SafeDownCast(actor.GetMapper())->SetInputData(data);
    actor.SetVisibility(points_->GetNumberOfPoints() > 0);
  }

 private:
  const co2::BlockGrid& grid_;
  vtkNew<vtkPoints> points_;
  vtkNew<vtkCellArray> cells_;
  vtkNew<vtkUnsignedCharArray> colours_;
};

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
  Shapes bases(grid), faults(grid), wells(grid);
  for (int cell = 0; cell < grid.cells(); ++cell) {
    const Place at = grid.place(cell);
    for (const auto aquifer : {co2::stratum::upper, co2::stratum::middle, co2::stratum::target})
      if (at.k == layout.strata_k[aquifer].end - 1) bases.add_face(at, 2, 1, Qt::gray);
    for (const auto& [span, zone] : {std::pair{layout.faults_i[0], co2::Zone::fault_1},
                                     {layout.faults_i[1], co2::Zone::fault_2}})
      if (at.i == span.first && layout.zone(at) == zone) faults.add_face(at, 0, 0, colour::purple);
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
  bases.fill(*parts_->aquifers);
  faults.fill(*parts_->faults);
  wells.fill(*parts_->wells, true);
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
  Shapes cells(grid);
  for (int cell = 0; cell < std::ssize(saturation); ++cell) {
    if (saturation[cell] < saturations.low) continue;
    const QColor colour = field_colour(std::min(1.0, saturations.fraction_of(saturation[cell])));
    for (int face = 0; face < 6; ++face)
      cells.add_face(grid.place(cell), face / 2, face % 2, colour);
  }
  cells.fill(*parts_->plume);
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
