#include <sys/types.h>

/// Starts a program in a new session that `terminal` controls, with every signal as by default.
/// Gives -1 if there is no process to be had.
pid_t flow_spawn_on_terminal(int terminal, char *const *arguments, char *const *variables);
