#include "base/job.h"

#include <tbb/parallel_for.h>

namespace stratarank {

void for_each_index(int count, const std::function<void(int)>& body) {
  tbb::parallel_for(0, count, body);
}

}  // namespace stratarank
