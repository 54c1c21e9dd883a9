; RUN: %refuse
; ERROR: llc: error: {{.*}}SPIR-V has no inline assembly

module asm "nop"
