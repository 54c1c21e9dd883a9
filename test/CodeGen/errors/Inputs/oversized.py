"""Prints IR that has SIZE of something: oversized.py WHAT SIZE."""

import sys

what, size = sys.argv[1], int(sys.argv[2])
numbers = range(size)
bytes_ = ", ".join(["i8"] * size)
constant = "i64 ptrtoint (ptr addrspace(1) @a to i64)"

match what:
    case "parameters":
        print(f"define void @f({bytes_}) {{ ret void }}")
    case "members":
        print(f"@g = addrspace(1) global {{{bytes_}}} zeroinitializer")
    case "variables":
        print(*(f"@g{n} = addrspace(1) global i8 0" for n in numbers), sep="\n")
    case "nested-types":
        print("%t0 = type i8", *(f"%t{n + 1} = type {{%t{n}}}" for n in numbers), sep="\n")
        print(*(f"@g{n + 1} = addrspace(1) global %t{n + 1} undef" for n in numbers), sep="\n")
    case "nested-constants":
        print("@a = addrspace(1) global i8 0")
        print(f"@g = addrspace(1) global {'i64 sub (' * size}{constant}{f', {constant})' * size}")
    case "brackets":
        print(f"@g = global {'[1 x ' * size}i8{']' * size} zeroinitializer")
    case "metadata":
        print("!chain = !{!0}", f"!{size} = !{{}}", sep="\n")
        print(*(f"!{n} = !{{!{n + 1}}}" for n in reversed(numbers)), sep="\n")
    case "name":
        print(f"@{'g' * size} = addrspace(1) global i8 0")
