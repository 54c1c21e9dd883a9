//===- MemoryCache.cpp - Precompiled headers in memory --------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "MemoryCache.h"
#include "llvm/ADT/STLExtras.h"
#include <list>
#include <mutex>

using namespace llvm;

static constexpr size_t MaxEntries = 8;

namespace {

/// Nothing allocates under the lock, as running out of memory would abandon the
/// thread that holds it.
class MemoryCache final : public clang::HeaderCache {
public:
  bool isWritable() override { return true; }

  Entry read(StringRef Key) override {
    std::lock_guard Lock(Mutex);
    auto Found = find_if(Entries, [&](auto &Row) { return Row.first == Key; });
    if (Found == Entries.end())
      return nullptr;
    Entries.splice(Entries.begin(), Entries, Found);
    return Found->second;
  }

  void write(StringRef Key, Entry Bytes) override {
    List New = {{Key.str(), std::move(Bytes)}};
    std::lock_guard Lock(Mutex);
    Entries.remove_if([&](auto &Row) { return Row.first == Key; });
    Entries.splice(Entries.begin(), New);
    if (Entries.size() > MaxEntries)
      Entries.pop_back();
  }

private:
  using List = std::list<std::pair<std::string, Entry>>;

  std::mutex Mutex;
  /// The one that was used last comes first.
  List Entries;
};

} // namespace

clang::HeaderCache &libspirv::getHeaderCache() {
  // Never freed, as a thread may still compile while the process exits.
  static auto *const Cache = new MemoryCache;
  return *Cache;
}
