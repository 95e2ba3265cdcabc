#include "computer/zeroed_memory.h"

#include <sys/mman.h>

#include <new>

namespace sternhalma {

void PageRelease::operator()(void* pages) const { munmap(pages, bytes); }

Pages zeroedPages(std::size_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  // With small pages nearly every probe of a table also misses the processor's cache of addresses. A very
  // large table keeps them all the same, or the first few probes would fill it.
  constexpr std::size_t kLargestInHugePages = 64 << 20;
  if (bytes <= kLargestInHugePages) madvise(pages, bytes, MADV_HUGEPAGE);
  return {pages, PageRelease{bytes}};
}

}  // namespace sternhalma
