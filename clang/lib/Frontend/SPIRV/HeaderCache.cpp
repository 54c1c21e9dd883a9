//===- HeaderCache.cpp - Precompiled headers on disk ----------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// A file holds an entry and then a hash of it and its key. The key includes
// which compiler this is, since that defines macros for the headers.
//
//===----------------------------------------------------------------------===//

#include "HeaderCache.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

#ifdef LLVM_ON_UNIX
#include <sys/resource.h>
#endif

using namespace llvm;
using clang::HeaderCache;
namespace fs = sys::fs;

static constexpr uint64_t MaxBytes = 256 << 20;
static constexpr size_t HashBytes = sizeof(uint64_t);

static uint64_t hashEntry(StringRef Key, StringRef Bytes) {
  return xxh3_64bits(Key) ^ xxh3_64bits(Bytes);
}

/// Empty if there is to be no cache.
static std::string getFolder() {
  if (std::optional<std::string> Chosen =
          sys::Process::GetEnv("SPIRV_HEADER_CACHE"))
    return *Chosen;
  SmallString<128> Folder;
  if (!sys::path::cache_directory(Folder) || !sys::path::is_absolute(Folder))
    return "";
  sys::path::append(Folder, "spirv-gisel", "headers");
  return Folder.str().str();
}

/// Passing the limit raises a signal, which LLVM's tools take for a crash.
static bool passesFileSizeLimit(uint64_t Bytes) {
#ifdef LLVM_ON_UNIX
  rlimit Limit;
  return !getrlimit(RLIMIT_FSIZE, &Limit) && Bytes > Limit.rlim_cur;
#else
  return false;
#endif
}

namespace {

struct EntryInFile final : MemoryBuffer {
  explicit EntryInFile(std::unique_ptr<MemoryBuffer> Whole)
      : File(std::move(Whole)) {
    init(File->getBufferStart(), File->getBufferEnd() - HashBytes,
         /*RequiresNullTerminator=*/false);
  }
  BufferKind getBufferKind() const override { return File->getBufferKind(); }

  std::unique_ptr<MemoryBuffer> File;
};

class DiskCache final : public HeaderCache {
public:
  DiskCache();

  bool isWritable() override {
    return !Folder.empty() && !fs::create_directories(Folder) &&
           fs::can_write(Folder);
  }
  Entry read(StringRef Key) override;
  void write(StringRef Key, Entry Bytes) override;

private:
  /// pruneCache looks only at files with this prefix.
  std::string getPath(StringRef Key) const {
    return Folder + "/llvmcache-" +
           utohexstr(xxh3_64bits(Compiler + Key.str()));
  }

  std::string Folder = getFolder();
  std::string Compiler;
};

} // namespace

DiskCache::DiskCache() {
  fs::file_status Program;
  if (fs::status(fs::getMainExecutable("", nullptr), Program))
    Folder.clear();
  Compiler =
      utostr(Program.getSize()) + " " +
      itostr(Program.getLastModificationTime().time_since_epoch().count());
}

HeaderCache::Entry DiskCache::read(StringRef Key) {
  if (Folder.empty())
    return nullptr;
  auto File = MemoryBuffer::getFile(getPath(Key), /*IsText=*/false,
                                    /*RequiresNullTerminator=*/false);
  if (!File || (*File)->getBufferSize() < HashBytes)
    return nullptr;
  auto Found = std::make_shared<EntryInFile>(std::move(*File));
  return hashEntry(Key, Found->getBuffer()) ==
                 support::endian::read64le(Found->getBufferEnd())
             ? Found
             : nullptr;
}

void DiskCache::write(StringRef Key, Entry Bytes) {
  if (passesFileSizeLimit(Bytes->getBufferSize() + HashBytes))
    return;
  std::array<char, HashBytes> Hash;
  support::endian::write64le(Hash.data(), hashEntry(Key, Bytes->getBuffer()));
  consumeError(writeToOutput(getPath(Key), [&](raw_ostream &OS) {
    OS << Bytes->getBuffer() << StringRef(Hash.data(), Hash.size());
    OS.flush();
    // A full disk is not the compilation's concern, and the hash finds it out.
    static_cast<raw_fd_ostream &>(OS).clear_error();
    return Error::success();
  }));

  CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.MaxSizeBytes = MaxBytes;
  pruneCache(Folder, Policy);
}

std::unique_ptr<HeaderCache> clang::openHeaderCacheOnDisk() {
  return std::make_unique<DiskCache>();
}
