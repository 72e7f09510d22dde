// Loads the host's code for a kernel. dlopen would wait for the dynamic loader's lock, which a constructor that launches holds.
#include <elf.h>
#include <sys/mman.h>

#include "grid.h"

// Each symbol gets a jump to it, and its address, which serve as the PLT and the GOT.
struct Stub {
  uint8_t jump[8] = {0xff, 0x25, 2};  // jmp *2(%rip)
  char* address;
};

static char* import(const std::string& name) {
  for (const auto& table : {intrinsics(), approximations()}) {
    for (const Import& known : table) {
      if (name == known.name) return (char*)known.function;
    }
  }
  report("the stand-in lacks " + name);
  throw CUDA_ERROR_INVALID_PTX;
}

static void relocate(char* place, const Elf64_Rela& relocation, Stub& stub, bool imported) {
  char* target = stub.address;
  switch (ELF64_R_TYPE(relocation.r_info)) {
    case R_X86_64_64: target += relocation.r_addend; return void(memcpy(place, &target, sizeof target));
    case R_X86_64_PC32:
    case R_X86_64_PLT32: target = imported ? (char*)stub.jump : target; break;
    case R_X86_64_GOTPCREL:
    case R_X86_64_GOTPCRELX:
    case R_X86_64_REX_GOTPCRELX: target = (char*)&stub.address; break;
    default: require(false, "the host's code has an unknown relocation", CUDA_ERROR_INVALID_PTX);
  }
  int32_t distance = target + relocation.r_addend - place;
  memcpy(place, &distance, sizeof distance);
}

Image::Image(const std::string& ptx) {
  size_t comment = ptx.rfind("// strict-cuda: "), digits = ptx.find("object=", comment);
  require(digits != ptx.npos && sscanf(ptx.substr(comment, digits - comment).c_str(), "// strict-cuda: shared=%zu stack=%zu",
                                       &staticShared, &stack) == 2,
          "the PTX is not from the stand-in's compiler", CUDA_ERROR_INVALID_PTX);
  std::string object;
  auto digit = [](char c) { return c <= '9' ? c - '0' : c - 'a' + 10; };
  for (const char* at = &ptx[digits + strlen("object=")]; at[0] > ' ' && at[1] > ' '; at += 2)
    object += digit(at[0]) * 16 + digit(at[1]);

  auto header = (const Elf64_Ehdr*)object.data();
  auto sections = (const Elf64_Shdr*)&object[header->e_shoff];
  const Elf64_Shdr* table = nullptr;
  std::vector<size_t> offsets(header->e_shnum);
  for (int i = 0; i < header->e_shnum; i++) {
    if (sections[i].sh_type == SHT_SYMTAB) table = &sections[i];
    if (sections[i].sh_flags & SHF_ALLOC)
      size = (offsets[i] = roundUp(size, std::max(sections[i].sh_addralign, 1ul))) + sections[i].sh_size;
  }
  size_t symbolCount = table->sh_size / sizeof(Elf64_Sym), firstStub = roundUp(size, sizeof(Stub));
  size = firstStub + symbolCount * sizeof(Stub);
  pages = (char*)mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw CUDA_ERROR_OUT_OF_MEMORY;

  auto symbols = (const Elf64_Sym*)&object[table->sh_offset];
  auto stubs = new (pages + firstStub) Stub[symbolCount];
  for (size_t i = 1; i < symbolCount; i++) {
    std::string name = &object[sections[table->sh_link].sh_offset + symbols[i].st_name];
    if (symbols[i].st_shndx >= SHN_LORESERVE) continue;
    stubs[i].address = symbols[i].st_shndx ? pages + offsets[symbols[i].st_shndx] + symbols[i].st_value : import(name);
    if (name == "strict.entry") entry = (void (*)(void**))stubs[i].address;
  }
  for (int i = 0; i < header->e_shnum; i++) {
    if (sections[i].sh_flags & SHF_ALLOC && sections[i].sh_type != SHT_NOBITS)
      memcpy(pages + offsets[i], &object[sections[i].sh_offset], sections[i].sh_size);
  }
  for (const Elf64_Shdr* section = sections; section < sections + header->e_shnum; section++) {
    if (section->sh_type != SHT_RELA || !(sections[section->sh_info].sh_flags & SHF_ALLOC)) continue;
    auto first = (const Elf64_Rela*)&object[section->sh_offset];
    for (auto at = first; at < first + section->sh_size / sizeof *at; at++) {
      size_t symbol = ELF64_R_SYM(at->r_info);
      relocate(pages + offsets[section->sh_info] + at->r_offset, *at, stubs[symbol], !symbols[symbol].st_shndx);
    }
  }
  mprotect(pages, size, PROT_READ | PROT_EXEC);
}

Image::~Image() { munmap(pages, size); }
