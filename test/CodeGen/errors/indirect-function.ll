; RUN: %refuse
; ERROR: llc: error: {{.*}}in global 'g': SPIR-V has no indirect functions

@g = ifunc void (), ptr @resolve

define ptr @resolve() {
  ret ptr null
}
