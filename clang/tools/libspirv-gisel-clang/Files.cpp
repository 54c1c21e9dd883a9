//===- Files.cpp - What a compilation in memory can read ------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Files.h"
#include "Call.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace llvm::libspirv;

static constexpr struct {
  StringLiteral Name, Text;
} BuiltInHeaders[] = {
#include "BuiltInHeaders.inc"
};

namespace {

/// Lets threads share files that are only read, and only by their full paths.
struct SharedFiles final : vfs::ProxyFileSystem {
  using ProxyFileSystem::ProxyFileSystem;
  std::error_code setCurrentWorkingDirectory(const Twine &) override {
    return {};
  }
};

} // namespace

/// Never freed, as a thread may still compile while the process exits.
static vfs::FileSystem &getBuiltInHeaders() {
  static vfs::FileSystem *const Shared = [] {
    auto Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
    for (auto [Name, Text] : BuiltInHeaders)
      Memory->addFile(ResourceFolder + "/" + Name, 0,
                      MemoryBuffer::getMemBuffer(Text));
    auto *Files = new SharedFiles(Memory);
    Files->Retain();
    return Files;
  }();
  return *Shared;
}

Expected<IntrusiveRefCntPtr<vfs::FileSystem>>
libspirv::createFileSystem(ArrayRef<SpirvGiselFile> Given, bool ReadsDisk) {
  auto Memory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  // Not getRealFileSystem, whose current folder is that of the whole process.
  IntrusiveRefCntPtr<vfs::FileSystem> Lowest = Memory;
  if (ReadsDisk)
    Lowest = vfs::createPhysicalFileSystem();
  if (std::error_code EC = ReadsDisk
                               ? Lowest->getCurrentWorkingDirectory().getError()
                               : Memory->setCurrentWorkingDirectory("/"))
    return createStringError("cannot find the current folder: " + EC.message());
  auto All = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(Lowest);
  if (ReadsDisk)
    All->pushOverlay(Memory);
  All->pushOverlay(&getBuiltInHeaders());

  for (MemoryBufferRef File : map_range(Given, getBuffer)) {
    StringRef Name = File.getBufferIdentifier();
    // The lexer needs a terminator.
    auto Copy = MemoryBuffer::getMemBufferCopy(File.getBuffer(), Name);
    if (!Copy)
      report_bad_alloc_error("cannot copy the input");
    StringRef Last = sys::path::filename(Name);
    if (is_contained({"", ".", "..", "/"}, Last))
      return createStringError("'" + Name + "' is not the name of a file");
    if (!Memory->addFile(Name, 0, std::move(Copy)))
      return createStringError("two files have the name '" + Name + "'");
  }
  return All;
}
