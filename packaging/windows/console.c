/* tilewright.com: runs the tilewright.exe beside it, and waits for it.
 *
 * The .exe is a program for the desktop, so that a double click opens no console. A shell does not wait for such a
 * program, but it tries .com before .exe. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768, CANNOT_START = 2 };

int wmain(void) {
  static wchar_t program[LONGEST_PATH];
  DWORD length = GetModuleFileNameW(NULL, program, LONGEST_PATH);
  if (length < 3 || length == LONGEST_PATH) return CANNOT_START;
  wcscpy(program + length - 3, L"exe");

  STARTUPINFOW start = {
      .cb = sizeof start,
      .dwFlags = STARTF_USESTDHANDLES,
      .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
      .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
      .hStdError = GetStdHandle(STD_ERROR_HANDLE),
  };
  PROCESS_INFORMATION child;
  if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
    fprintf(stderr, "error: cannot start tilewright.exe, which must be beside this file (error %lu)\n", GetLastError());
    return CANNOT_START;
  }
  /* Ctrl+C reaches the child, which shares the console. */
  SetConsoleCtrlHandler(NULL, TRUE);
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = CANNOT_START;
  GetExitCodeProcess(child.hProcess, &status);
  return (int)status;
}
