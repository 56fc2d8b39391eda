/* Linux maps a program's code 64 KB or more at a time, so a few scattered functions can cost
 * megabytes. This gathers what a small `ladders`, `tip` or `judge` run touches. It changes only
 * the order: a name that matches nothing is ignored, and code left out costs memory, which
 * `./dev bench judge_size` shows. */
SECTIONS {
  .text.start_up : {
    *crt1.o(.text) *crtbegin*.o(.text) *(.text.startup .text.startup.*)

    /* Start-up and exit, memory, system calls, strings and the "C" locale. */
    *libc.a:libc-*.o(.text) *libc.a:libc_early_init.o(.text) *libc.a:init-*.o(.text)
    *libc.a:dl-[defoprst]*.o(.text) *libc.a:dl-load.o(.text) *libc.a:elision-conf.o(.text)
    *libc.a:*exit.o(.text) *libc.a:cleanup_compat.o(.text) *libc.a:*jmp.o(.text)
    *libc.a:malloc.o(.text) *libc.a:*brk.o(.text) *libc.a:mprotect.o(.text) *libc.a:get*.o(.text)
    *libc.a:setrlimit64.o(.text) *libc.a:open64.o(.text) *libc.a:close.o(.text)
    *libc.a:read.o(.text) *libc.a:write.o(.text) *libc.a:fstat*.o(.text) *libc.a:*time.o(.text)
    *libc.a:pthread_mutex*.o(.text) *libc.a:pthread_once.o(.text)
    *libc.a:fileops.o(.text) *libc.a:genops.o(.text) *libc.a:iofflush.o(.text)
    *libc.a:*mem[cmps]*.o(.text .text.*) *libc.a:str[cl][hme][rpn]*.o(.text .text.*)
    *libc.a:st???.o(.text) *libc.a:st????.o(.text) *libc.a:st?????.o(.text)
    *libc.a:str*case*.o(.text) *libc.a:strchrnul.o(.text)
    *libc.a:strcspn-*.o(.text .text.*) *libc.a:str[rn]c[hm]?-[ae]*.o(.text .text.*)
    *libc.a:wcs???.o(.text) *libc.a:wcsnlen.o(.text) *libc.a:*wct*.o(.text) *libc.a:btowc.o(.text)
    *libc.a:*locale.o(.text) *libc.a:ctype-info.o(.text) *libc.a:gconv_simple.o(.text)
    *libgcc*.a:(.text .text.*)
    *libm*.a:e_exp.o(.text) *libm*.a:e_log*.o(.text) *libm*.a:e_pow.o(.text) *libm*.a:s_*.o(.text)

    /* The C++ library, but for the bulk of its streams and locales. */
    *libstdc++.a:(.text._Z*C[12]E* .text._Z*_facet* .text._Z*_M_cache_locale* .text._Z*4initE*)
    *libstdc++.a:(.text._ZNSs4_Rep* .text._Z*4syncEv .text._Z*5flushEv)
    EXCLUDE_FILE(*libstdc++.a:*-inst.o *libstdc++.a:cp-demangle.o *libstdc++.a:fs_*.o
                 *libstdc++.a:*shim*.o *libstdc++.a:floating_*.o)
      *libstdc++.a:(.text .text._*)

    /* Our own main path. */
    */main.cpp.o(.text._* .text) */commands/table.cpp.o(.text._*) */commands/judge.cpp.o(.text._*)
    */commands/ladders.cpp.o(.text._*) */commands/tip.cpp.o(.text._*)
    */support/arguments.cpp.o(.text._*) */support/*put.cpp.o(.text._*)
    */support/memory_limit.cpp.o(.text._*) */support/pro*.cpp.o(.text._*)
    */support/route_text.cpp.o(.text._*)
    *:large_array.cpp.o(.text._*) *:board.cpp.o(.text._*) *:die.cpp.o(.text._*)
    *:*game.cpp.o(.text._*) *:jump_*.cpp.o(.text._*) *:*boards.cpp.o(.text._*)
    *:decoding.cpp.o(.text._*) *:recognise.cpp.o(.text._*) *:scanner.cpp.o(.text._*)
    *:fast_pairs.cpp.o(.text._*) *:draft.cpp.o(.text._*) *:plain.cpp.o(.text._*)
    *:sums.cpp.o(.text._*) *:counted_lists.cpp.o(.text._*) *:write_board.cpp.o(.text._*)
    *:fewest_throws.cpp.o(.text._*) *:word_search.cpp.o(.text._*) *:narrow_avx*.cpp.o(.text._*)
    *:relay.cpp.o(.text._*)
    *:trail.cpp.o(.text._*) *:fewest_tips.cpp.o(.text._*) *:tip_table.cpp.o(.text._*)
    *:judge.cpp.o(.text._*) *:problem.cpp.o(.text._*) *:layouts.cpp.o(.text._*)
    *:answer_text.cpp.o(.text._*) *:format.cpp.o(.text._*) */support/parse_arguments.cpp.o(.text._*)

    /* Strings and destructors, which the linker takes from whichever file used them first. */
    *.cpp.o(.text._ZNSt7__cxx11* .text._ZNKSt7__cxx11* .text._ZStpl* .text._ZN*D2Ev)
  }
} INSERT BEFORE .text;
