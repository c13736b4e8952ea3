#include "store/store.h"

#include "base/files.h"
#include "base/team.h"

#include <H5FDcore.h>
#include <highfive/highfive.hpp>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>

namespace stratarank {
namespace fs = std::filesystem;
namespace {

/// HDF5 is not built for threads.
std::mutex hdf5_in_use;

/// A checksum on every dataset, so that damage is noticed and not ranked.
struct Checksummed {
  void apply(hid_t properties) const { H5Pset_fletcher32(properties); }
};

struct InMemory {
  void apply(hid_t properties) const { H5Pset_fapl_core(properties, 1 << 20, false); }
};

/// The name, shape and hash of each dataset, which a file keeps so that a change to them is
/// noticed. HDF5's own checksum misses a block that has been zeroed.
std::string contents_of(const Record& record) {
  std::string contents;
  for (const auto& [name, values] : record.floats)
    contents += fmt::format("{}[{}]={} ", name, values.size(), Fingerprint(values).hex());
  for (const auto& [name, matrix] : record.matrices)
    contents +=
        fmt::format("{}[{},{}]={} ", name, matrix.cols(), matrix.rows(), Fingerprint(matrix).hex());
  return contents;
}

template <class Number>
void write_dataset(HighFive::File& file, const std::string& name,
                   const std::vector<std::size_t>& shape, const Number* values) {
  constexpr hsize_t numbers_a_chunk = 1 << 20;
  const HighFive::DataSpace space(shape);
  HighFive::DataSetCreateProps properties;
  if (space.getElementCount() > 0) {
    std::vector<hsize_t> chunk(shape.begin(), shape.end());
    chunk[0] =
        std::clamp<hsize_t>(numbers_a_chunk * shape[0] / space.getElementCount(), 1, shape[0]);
    properties.add(HighFive::Chunking(chunk));
    properties.add(Checksummed{});
  }
  auto dataset = file.createDataSet<Number>(name, space, properties);
  if (space.getElementCount() > 0) dataset.write_raw(values);
}

/// Of fixed length: other strings go to a heap with no checksum, and HDF5 can loop forever on a
/// damaged one.
void write_text_attribute(HighFive::File& file, const std::string& name, const std::string& text) {
  const HighFive::FixedLengthStringType type(text.size() + 1,
                                             HighFive::StringPadding::NullTerminated);
  file.createAttribute(name, HighFive::DataSpace::Scalar(), type).write(text);
}

/// Older files have their texts in that heap, and so are taken without them.
bool agrees(const HighFive::Attribute& attribute, const std::string& text) {
  return attribute.getDataType().isVariableStr() || attribute.read<std::string>() == text;
}

/// The file is made in memory, because HDF5 crashes when it closes one that filled the disk.
std::string file_image(const fs::path& path, const Fingerprint& inputs, const Record& record) {
  const std::scoped_lock lock(hdf5_in_use);
  const HighFive::SilenceHDF5 silence;
  HighFive::FileAccessProps access;
  access.add(InMemory{});
  // From this version on, HDF5's own structures carry checksums too.
  access.add(HighFive::FileVersionBounds(H5F_LIBVER_V110, H5F_LIBVER_V110));
  HighFive::File file(path.string() + ".in-memory", HighFive::File::Truncate, access);
  file.createAttribute("format", Store::format);
  write_text_attribute(file, "inputs", inputs.hex());
  write_text_attribute(file, "contents", contents_of(record));
  for (const auto& [name, values] : record.floats)
    write_dataset(file, name, {values.size()}, values.data());
  for (const auto& [name, matrix] : record.matrices) {
    write_dataset(
        file, name,
        {static_cast<std::size_t>(matrix.cols()), static_cast<std::size_t>(matrix.rows())},
        matrix.data());
  }
  file.flush();
  std::string image(H5Fget_file_image(file.getId(), nullptr, 0), '\0');
  if (H5Fget_file_image(file.getId(), image.data(), image.size()) < 0)
    throw HighFive::FileException("Cannot make " + path.string());
  return image;
}

void require(bool holds, const char* fault) {
  if (!holds) throw HighFive::FileException(fault);
}

Record read_record(const HighFive::File& file, const Fingerprint& inputs) {
  require(agrees(file.getAttribute("inputs"), inputs.hex()), "it has other inputs");
  Record record;
  for (const auto& name : file.listObjectNames()) {
    require(file.getLinkType(name) == HighFive::LinkType::Hard, "it holds a link");
    const auto dataset = file.getDataSet(name);
    const auto shape = dataset.getDimensions();
    const double count = std::ranges::fold_left(shape, 1.0, std::multiplies());
    require((shape.size() == 1 || shape.size() == 2) &&
                count <= static_cast<double>(file.getFileSize()),
            "a dataset has an impossible shape");
    if (shape.size() == 1) {
      dataset.read(record.floats[name]);
      continue;
    }
    auto& matrix = record.matrices[name];
    matrix.resize(static_cast<Eigen::Index>(shape[1]), static_cast<Eigen::Index>(shape[0]));
    if (matrix.size() > 0) dataset.read_raw(matrix.data());
  }
  // The first files of this format have no such list.
  require(
      !file.hasAttribute("contents") || agrees(file.getAttribute("contents"), contents_of(record)),
      "a dataset is missing or has changed");
  return record;
}

void refuse_link(const fs::path& folder) {
  if (!fs::is_symlink(folder)) return;
  throw BadInput(
      {{"Results are not written through a link, which could lead out of the study's folder.",
        folder}});
}

}  // namespace

fs::path Store::folder_of(fs::path study) { return study.replace_extension(".results"); }

fs::path Store::file_of(std::string_view kind, const Fingerprint& inputs) const {
  return folder_ / fmt::format("{}-{}.h5", kind, inputs.hex());
}

std::optional<Record> Store::load(std::string_view kind, const Fingerprint& inputs) {
  auto record = find(kind, inputs);
  if (!team::holds_for_all(record.has_value())) record.reset();
  if (record || !only_reads()) return record;
  Problems problems = notes_;
  problems.push_back(
      {"There are no finished results for the study as it stands. Rank it first.", folder_});
  throw NotStored(problems);
}

Record Store::obtain(std::string_view kind, const Fingerprint& inputs,
                     const std::function<Record()>& compute) {
  if (auto found = load(kind, inputs)) return std::move(*found);
  Record record = compute();
  save(kind, inputs, record);
  return record;
}

std::optional<Record> Store::find(std::string_view kind, const Fingerprint& inputs) {
  const auto path = file_of(kind, inputs);
  if (!fs::is_regular_file(path)) return std::nullopt;
  const std::scoped_lock lock(hdf5_in_use);
  const HighFive::SilenceHDF5 silence;
  try {
    const HighFive::File file(path.string());
    if (const auto found = file.getAttribute("format").read<int>(); found > format) {
      throw BadInput(
          {{{"This result is in format {}, which needs a newer Stratarank.", found}, path}});
    }
    return read_record(file, inputs);
  } catch (const HighFive::Exception& error) {
    // Another program may just have removed its checkpoint.
    if (!fs::exists(path)) return std::nullopt;
    notes_.push_back({{only_reads() ? "This stored result is damaged ({})."
                                    : "This stored result was damaged, and is computed again ({}).",
                       error.what()},
                      path});
  }
  return std::nullopt;
}

void Store::save(std::string_view kind, const Fingerprint& inputs, const Record& record) const {
  if (!team::is_leader()) return;
  refuse_link(folder_);
  const auto path = file_of(kind, inputs);
  write_text(path, file_image(path, inputs, record));
}

void Store::remove(std::string_view kind, const Fingerprint& inputs) const {
  refuse_link(folder_);
  if (team::is_leader()) fs::remove(file_of(kind, inputs));
}

std::shared_ptr<double[]> Store::room_for(std::size_t count) const {
  constexpr std::size_t most_in_memory = 128 << 20;
  const auto bytes = count * sizeof(double);
  if (bytes <= most_in_memory) return std::make_shared_for_overwrite<double[]>(count);
  refuse_link(folder_);
  fs::create_directories(folder_);
  auto name = (folder_ / "room-XXXXXX").string();
  const int file = mkstemp(name.data());
  // Taking the space now turns a full disk into an error, and not a crash later.
  const int fault = file < 0 ? errno : posix_fallocate(file, 0, static_cast<off_t>(bytes));
  void* start =
      fault == 0 ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0) : MAP_FAILED;
  const int cause = fault == 0 ? errno : fault;
  unlink(name.c_str());
  close(file);
  if (start == MAP_FAILED)
    throw fs::filesystem_error("No room for an ensemble", folder_,
                               {cause, std::generic_category()});
  return {static_cast<double*>(start), [bytes](double* values) { munmap(values, bytes); }};
}

}  // namespace stratarank
