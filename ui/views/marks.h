#pragma once

#include <vtkActor.h>
#include <vtkCellArray.h>
#include <vtkPointData.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkUnsignedCharArray.h>
#include <QColor>

#include <array>
#include <vector>

namespace stratarank::ui {

/// Coloured dots, lines or faces, gathered for one actor of VTK.
class Marks {
 public:
  using Position = std::array<double, 3>;
  enum class Kind { dots, lines, faces };

  Marks() { colours_->SetNumberOfComponents(3); }

  void add(const std::vector<Position>& corners, const QColor& colour) {
    cells_->InsertNextCell(static_cast<int>(corners.size()));
    for (const auto& corner : corners) {
      cells_->InsertCellPoint(points_->InsertNextPoint(corner.data()));
      colours_->InsertNextTuple3(colour.red(), colour.green(), colour.blue());
    }
  }

  /// The actor must have a vtkPolyDataMapper.
  void fill(vtkActor& actor, Kind kind) const {
    const vtkNew<vtkPolyData> data;
    data->SetPoints(points_);
    switch (kind) {
      case Kind::dots: data->SetVerts(cells_); break;
      case Kind::lines: data->SetLines(cells_); break;
      case Kind::faces: data->SetPolys(cells_); break;
    }
    data->GetPointData()->SetScalars(colours_);
    vtkPolyDataMapper::SafeDownCast(actor.GetMapper())->SetInputData(data);
    actor.SetVisibility(points_->GetNumberOfPoints() > 0);
  }

 private:
  vtkNew<vtkPoints> points_;
  vtkNew<vtkCellArray> cells_;
  vtkNew<vtkUnsignedCharArray> colours_;
};

}  // namespace stratarank::ui
