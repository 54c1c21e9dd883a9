//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GISel/SPIRVOperations.h"

using namespace llvm;
using namespace llvm::SPIRV;

namespace {

struct Row {
  uint16_t Generic;
  Operation Target;
};

constexpr auto Int = Operation::Int, Float = Operation::Float;

constexpr Row core(uint16_t Generic, Operation::Kind Kind, uint16_t Opcode) {
  return {Generic, {Kind, Kind, Opcode}};
}
constexpr Row library(uint16_t Generic, Operation::Kind Kind,
                      OpenCLStd::Kind InOpenCL, Word InGLSL = 0) {
  return {Generic,
          {Kind, Kind, OpExtInst, uint16_t(InOpenCL), uint16_t(InGLSL)}};
}

constexpr Row Rows[] = {
    core(G_ADD, Int, OpIAdd),
    core(G_SUB, Int, OpISub),
    core(G_MUL, Int, OpIMul),
    core(G_SDIV, Int, OpSDiv),
    core(G_UDIV, Int, OpUDiv),
    core(G_SREM, Int, OpSRem),
    core(G_UREM, Int, OpUMod),
    core(G_SHL, Int, OpShiftLeftLogical),
    core(G_LSHR, Int, OpShiftRightLogical),
    core(G_ASHR, Int, OpShiftRightArithmetic),
    core(G_TRUNC, Int, OpUConvert),
    core(G_ZEXT, Int, OpUConvert),
    core(G_ANYEXT, Int, OpUConvert),
    core(G_SEXT, Int, OpSConvert),
    core(G_AND, Int, 0),
    core(G_OR, Int, 0),
    core(G_XOR, Int, 0),
    core(G_ICMP, Int, 0),

    library(G_SMIN, Int, OpenCLStd::s_min, GLSL::SMin),
    library(G_SMAX, Int, OpenCLStd::s_max, GLSL::SMax),
    library(G_UMIN, Int, OpenCLStd::u_min, GLSL::UMin),
    library(G_UMAX, Int, OpenCLStd::u_max, GLSL::UMax),
    library(G_ABS, Int, OpenCLStd::s_abs, GLSL::SAbs),
    library(G_SMULH, Int, OpenCLStd::s_mul_hi),
    library(G_UMULH, Int, OpenCLStd::u_mul_hi),
    library(G_SADDSAT, Int, OpenCLStd::s_add_sat),
    library(G_UADDSAT, Int, OpenCLStd::u_add_sat),
    library(G_SSUBSAT, Int, OpenCLStd::s_sub_sat),
    library(G_USUBSAT, Int, OpenCLStd::u_sub_sat),
    library(G_ROTL, Int, OpenCLStd::rotate),
    library(G_CTLZ, Int, OpenCLStd::clz),
    library(G_CTLZ_ZERO_UNDEF, Int, OpenCLStd::clz),
    library(G_CTTZ, Int, OpenCLStd::ctz),
    library(G_CTTZ_ZERO_UNDEF, Int, OpenCLStd::ctz),
    library(G_CTPOP, Int, OpenCLStd::popcount),

    core(G_FADD, Float, OpFAdd),
    core(G_FSUB, Float, OpFSub),
    core(G_FMUL, Float, OpFMul),
    core(G_FDIV, Float, OpFDiv),
    core(G_FNEG, Float, OpFNegate),
    core(G_FPEXT, Float, OpFConvert),
    core(G_FPTRUNC, Float, OpFConvert),

    library(G_FREM, Float, OpenCLStd::fmod),
    library(G_FMA, Float, OpenCLStd::fma),
    library(G_FABS, Float, OpenCLStd::fabs, GLSL::FAbs),
    library(G_FCOPYSIGN, Float, OpenCLStd::copysign),
    library(G_FMINNUM, Float, OpenCLStd::fmin, GLSL::NMin),
    library(G_FMAXNUM, Float, OpenCLStd::fmax, GLSL::NMax),
    library(G_FCEIL, Float, OpenCLStd::ceil, GLSL::Ceil),
    library(G_FFLOOR, Float, OpenCLStd::floor, GLSL::Floor),
    library(G_FRINT, Float, OpenCLStd::rint, GLSL::RoundEven),
    library(G_FNEARBYINT, Float, OpenCLStd::rint, GLSL::RoundEven),
    library(G_INTRINSIC_ROUNDEVEN, Float, OpenCLStd::rint, GLSL::RoundEven),
    library(G_INTRINSIC_ROUND, Float, OpenCLStd::round),
    library(G_INTRINSIC_TRUNC, Float, OpenCLStd::trunc, GLSL::Trunc),
    library(G_FSQRT, Float, OpenCLStd::sqrt, GLSL::Sqrt),
    library(G_FPOW, Float, OpenCLStd::pow),
    library(G_FEXP, Float, OpenCLStd::exp),
    library(G_FEXP2, Float, OpenCLStd::exp2),
    library(G_FEXP10, Float, OpenCLStd::exp10),
    library(G_FLOG, Float, OpenCLStd::log),
    library(G_FLOG2, Float, OpenCLStd::log2),
    library(G_FLOG10, Float, OpenCLStd::log10),
    library(G_FSIN, Float, OpenCLStd::sin),
    library(G_FCOS, Float, OpenCLStd::cos),
    library(G_FTAN, Float, OpenCLStd::tan),
    library(G_FASIN, Float, OpenCLStd::asin),
    library(G_FACOS, Float, OpenCLStd::acos),
    library(G_FATAN, Float, OpenCLStd::atan),
    library(G_FATAN2, Float, OpenCLStd::atan2),
    library(G_FSINH, Float, OpenCLStd::sinh),
    library(G_FCOSH, Float, OpenCLStd::cosh),
    library(G_FTANH, Float, OpenCLStd::tanh),

    {G_FCMP, {Int, Float}},
    {G_FPTOSI, {Int, Float, OpConvertFToS}},
    {G_FPTOUI, {Int, Float, OpConvertFToU}},
    {G_SITOFP, {Float, Int, OpConvertSToF}},
    {G_UITOFP, {Float, Int, OpConvertUToF}},
};

constexpr auto Operations = [] {
  std::array<Operation, TargetOpcode::GENERIC_OP_END + 1> Table{};
  for (const Row &Entry : Rows)
    Table[Entry.Generic] = Entry.Target;
  return Table;
}();

} // namespace

Operation SPIRV::getOperation(unsigned GenericOpcode) {
  return GenericOpcode < Operations.size() ? Operations[GenericOpcode]
                                           : Operation();
}

bool SPIRV::isMove(const MachineInstr &MI) {
  return is_contained({G_PHI, G_SELECT, G_BUILD_VECTOR, G_EXTRACT_VECTOR_ELT,
                       G_INSERT_VECTOR_ELT, G_SHUFFLE_VECTOR},
                      MI.getOpcode());
}

bool SPIRV::isMoved(const MachineOperand &Operand) {
  if (!Operand.isReg())
    return false;
  switch (Operand.getParent()->getOpcode()) {
  case G_SELECT:
    return Operand.getOperandNo() != 1;
  case G_EXTRACT_VECTOR_ELT:
    return Operand.getOperandNo() != 2;
  case G_INSERT_VECTOR_ELT:
    return Operand.getOperandNo() != 3;
  default:
    return true;
  }
}

bool SPIRV::isConstant(const MachineInstr &MI, const MachineRegisterInfo &MRI) {
  if (MI.getOpcode() != G_BUILD_VECTOR)
    return is_contained({G_CONSTANT, G_FCONSTANT, G_IMPLICIT_DEF},
                        MI.getOpcode());
  return all_of(MI.uses(), [&](const MachineOperand &Lane) {
    return isConstant(*MRI.getVRegDef(Lane.getReg()), MRI);
  });
}

bool SPIRV::isAddress(const MachineOperand &Use) {
  return Use.getParent()->hasOneMemOperand() && Use.getOperandNo() == 1;
}

bool SPIRV::isVariable(Register Pointer, const MachineRegisterInfo &MRI) {
  const MachineInstr *Def = MRI.getVRegDef(Pointer);
  if (Def->getOpcode() == G_ADDRSPACE_CAST)
    Def = MRI.getVRegDef(Def->getOperand(1).getReg());
  return Def->getOpcode() == G_FRAME_INDEX ||
         Def->getOpcode() == G_GLOBAL_VALUE;
}

Type *SPIRV::getParameterType(TypeMapper &Mapper,
                              const MachineOperand &Argument) {
  const GlobalValue *Callee = Argument.getParent()->getOperand(1).getGlobal();
  return Mapper.getSignature(*cast<Function>(Callee))
      ->getParamType(Argument.getOperandNo() - 2);
}
