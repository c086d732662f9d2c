#include "CTerminalSupport.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

// In C, because on Darwin a terminal becomes the controlling one only through TIOCSCTTY, which
// posix_spawn cannot ask for, and Swift may not fork.
pid_t flow_spawn_on_terminal(int terminal, char *const *arguments, char *const *variables) {
  pid_t child = fork();
  if (child != 0) return child;

  for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  if (setsid() == -1 || ioctl(terminal, TIOCSCTTY, 0) == -1) _exit(126);
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) dup2(terminal, stream);
  execve(arguments[0], arguments, variables);
  _exit(127);
}
