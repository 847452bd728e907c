// The other side of hooks.h, in what C and C++ have in common. With a request it writes the log of recorder.ts. It always writes
// the evidence of evidence.ts.
#include "hooks.h"
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LOG_BYTES = 4000000, MAX_VALUES = 20000, MAX_DEPTH = 7 };
enum { MAX_VARIABLES = 1024, MAX_SIZES = 8, MAX_SITES = 1 << 14, MAX_JSON = 1 << 20, DEEP_RECURSION = 1 << 12 };

/** One entry of a loop. */
typedef struct {
  int line;
  long long since, last, passes;
} Loop;

typedef struct {
  const char *name;
  const void *address;
  gridwalk_writer write;
  size_t sizes[MAX_SIZES];
} Variable;

typedef struct {
  const char *name;
  char *json;
  long note;
  int isTooLarge;
} Logged;

static FILE *logFile;
static long logged, notes;
static long long steps, maxSteps, firstTraced, lastTraced;
static char isNoted[MAX_SITES];
/** By mark, how often it was hit since the last note; and those marks. */
static int hits[4 * MAX_SITES], marks[4 * MAX_SITES], markCount;
static Variable variables[MAX_VARIABLES];
static Logged lastLogged[MAX_VARIABLES];
static int variableCount;

static char json[MAX_JSON];
static int length, valuesLeft, nesting;

/** The loops that are running, from index 1. `blamed` is an index, or 0. */
static Loop *loops;
static int depth, capacity, blamed;
static long long passes, nextReport = 1 << 17;
static int line, calls, recursingLine;
static char *deepestFrame;

// Values. Each is followed by a comma, which a closing bracket replaces.

int gridwalk_has_room(void) { return valuesLeft >= 0 && length < MAX_JSON - 1024; }

static void put(const char *text) {
  if (gridwalk_has_room()) while (*text) json[length++] = *text++;
}

void gridwalk_null(void) { put("null,"); }

void gridwalk_number(double value) {
  char text[40] = {(char)0, ','};
  valuesLeft--;
  if (value >= 0 && value < 10 && value == (int)value) text[0] = (char)('0' + (int)value);
  else if (value - value == 0) snprintf(text, sizeof text, "%.17g,", value);
  else strcpy(text, "null,");
  put(text);
}

void gridwalk_key(const char *name) {
  put("\"");
  put(name);
  put("\":");
}

int gridwalk_open(char bracket) {
  const char text[] = {bracket, 0};
  valuesLeft--;
  if (nesting >= MAX_DEPTH || !gridwalk_has_room()) return gridwalk_null(), 0;
  put(text);
  return ++nesting;
}

void gridwalk_close(char bracket) {
  const char text[] = {bracket, ',', 0};
  nesting--;
  if (json[length - 1] == ',') length--;
  put(text);
}

/** How many items are left when a last run of equal ones is cut to one. It compares in bulk, as arrays are often huge. */
static size_t keptOf(const char *items, size_t count, size_t size) {
  for (size_t run = 4096; run > 0; run /= 8) {
    while (count > run && memcmp(items + (count - run - 1) * size, items + (count - run) * size, run * size) == 0) count -= run;
  }
  return count;
}

void gridwalk_array(const void *address, gridwalk_writer write, const size_t *sizes) {
  if (sizes[0] == 0) return gridwalk_null();
  if (sizes[1] == 0) return write(address);
  if (!gridwalk_open('[')) return;
  const char *items = (const char *)address;
  size_t count = sizes[0] / sizes[1], kept = count > 16 ? keptOf(items, count, sizes[1]) : count;
  for (size_t at = 0; at < kept && gridwalk_has_room(); at++) gridwalk_array(items + at * sizes[1], write, sizes + 1);
  if (kept < count) put("\"...\",");
  gridwalk_close(']');
}

// The log.

static void noteVariable(const Variable *variable) {
  Logged *last = lastLogged;
  while (last < lastLogged + MAX_VARIABLES - 1 && last->name && strcmp(last->name, variable->name) != 0) last++;
  // Of two with one name, the inner shows.
  if (last->isTooLarge || (last->name && last->note == notes)) return;
  last->name = variable->name;
  last->note = notes;
  length = nesting = 0;
  valuesLeft = MAX_VALUES;
  gridwalk_array(variable->address, variable->write, variable->sizes);
  if (gridwalk_has_room()) json[length - 1] = 0;
  else last->isTooLarge = 1, strcpy(json, "null");
  if (last->json && strcmp(last->json, json) == 0) return;
  last->json = strcpy((char *)realloc(last->json, strlen(json) + 1), json);
  logged += fprintf(logFile, "V %s %s\n", variable->name, json);
}

/** Writing a value may run the program's own code, such as its begin(). */
static int isNoting;

static void note(int site) {
  isNoting = 1;
  notes++;
  for (int index = variableCount; index-- > 0;) noteVariable(variables + index);
  logged += fprintf(logFile, "@ %d %.0f %d", site, (double)steps, calls);
  for (; markCount > 0; hits[marks[markCount]] = 0) {
    const int mark = marks[--markCount];
    logged += fprintf(logFile, " %d %d", mark, hits[mark]);
  }
  fputc('\n', logFile);
  isNoting = 0;
}

/** The globals may have been destroyed by now, or be what the program died of. */
static void endLog(void) {
  variableCount = 0;
  if (logFile) note(-1), fclose(logFile);
  logFile = NULL;
}

static void mark(int which) {
  if (which < 4 * MAX_SITES && hits[which]++ == 0) marks[markCount++] = which;
}

static void report(const char *kind, int at) {
  fprintf(stderr, "\ngridwalk: %s %d\n", kind, at);
  fflush(stderr);
}

// The hooks.

void gridwalk_at(int site, int statement) {
  line = statement;
  if (!logFile || isNoting) return;
  mark(4 * site);
  if (++steps > maxSteps || logged > MAX_LOG_BYTES) endLog(), _Exit(70);
  if ((site < MAX_SITES && isNoted[site]) || (firstTraced <= steps && steps <= lastTraced)) note(site);
}

int gridwalk_test(int site, int holds, int holdsExchanged) {
  if (logFile && !isNoting) mark(4 * site + holds + 2 * holdsExchanged);
  return holds;
}

gridwalk_spot gridwalk_spot_of(int site, int statement) {
  const gridwalk_spot spot = {site, statement};
  return spot;
}

gridwalk_spot gridwalk_call(int exit) {
  if (++calls % DEEP_RECURSION == 0) recursingLine = line;
  deepestFrame = (char *)__builtin_frame_address(0);
  return gridwalk_spot_of(exit, line);
}

static const char *resultName;
static long long result;

long long gridwalk_gives(const char *name, long long value) {
  resultName = name;
  return result = value;
}

static void writeResult(const void *unused) { gridwalk_number((double)result); }

void gridwalk_back(gridwalk_spot *spot) {
  const size_t sizes[] = {sizeof result, 0};
  const int count = variableCount;
  if (resultName) gridwalk_variable(resultName, &result, writeResult, sizes);
  resultName = NULL;
  gridwalk_at(spot->site, spot->line ? spot->line : line);
  variableCount = count;
  calls--;
}

int gridwalk_scope(void) { return variableCount; }

void gridwalk_drop(int *count) { variableCount = *count; }

int gridwalk_variable(const char *name, const void *address, gridwalk_writer write, const size_t *sizes) {
  if (!logFile || variableCount == MAX_VARIABLES) return 0;
  Variable *variable = variables + variableCount++;
  memset(variable, 0, sizeof *variable);
  variable->name = name;
  variable->address = address;
  variable->write = write;
  for (int level = 0; level < MAX_SIZES - 1 && sizes[level]; level++) variable->sizes[level] = sizes[level];
  return 0;
}

int gridwalk_enter(void) {
  if (++depth >= capacity) loops = (Loop *)realloc(loops, (capacity = 2 * depth + 16) * sizeof *loops);
  const Loop loop = {line, passes, 0, 0};
  loops[depth] = loop;
  return 0;
}

static void reportLoop(void) {
  nextReport *= 2;
  blamed = depth;
  while (blamed && (loops[blamed].since > passes / 2 || loops[blamed].last <= passes / 2)) blamed--;
  fprintf(stderr, "\ngridwalk: loop %d %.0f\n", blamed ? loops[blamed].line : 0, blamed ? (double)loops[blamed].passes : 0);
  fflush(stderr);
}

void gridwalk_pass(void) {
  loops[depth].passes++;
  if ((loops[depth].last = ++passes) == nextReport) reportLoop();
}

void gridwalk_passed(gridwalk_spot *spot) { gridwalk_at(spot->site, spot->line); }

void gridwalk_leave(int *unused) {
  if (depth == blamed) {
    blamed = 0;
    report("loop", 0);
  }
  depth--;
}

// Faults.

void gridwalk_no_return(int end) {
  static int told;
  line = end;
  if (told != end) report("no-return", told = end);
}

static void die(const char *kind, int isOutOfStack) {
  if (isOutOfStack && calls >= DEEP_RECURSION) report("recursion", recursingLine);
  else report(kind, line);
  endLog();
  _Exit(70);
}

#ifdef __cplusplus
extern "C" {
#endif
const char *__asan_default_options(void) {
  return "halt_on_error=0:symbolize=0:detect_leaks=0:detect_stack_use_after_return=0:alloc_dealloc_mismatch=0:"
         "quarantine_size_mb=16:allocator_may_return_null=1:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
         "print_legend=0";
}

void __asan_on_error(void) { report("outside", line); }

#ifdef GRIDWALK_NO_SANITIZER
/** The compiler checks indexes even where it comes without the library that reports them, as MinGW does. */
typedef struct {
  const char *file;
  unsigned line, column;
  const struct {
    unsigned short kind, info;
    char name[1];
  } *array, *index;
} Bounds;

void __ubsan_handle_out_of_bounds(Bounds *bounds, size_t index) {
  if (bounds->column == ~0u) return;
  bounds->column = ~0u;
  fprintf(stderr, "\n%s:%u:0: runtime error: index %d out of bounds for type %s\n", bounds->file, bounds->line, (int)index, bounds->array->name);
  fflush(stderr);
}

/** Every kind of report begins with its place. */
#define ON_OVERFLOW(kind) \
  void __ubsan_handle_##kind##_overflow(Bounds *at, size_t left, size_t right) { \
    if (at->column == ~0u) return; \
    at->column = ~0u; \
    fprintf(stderr, "\n%s:%u:0: runtime error: signed integer overflow\n", at->file, at->line); \
    fflush(stderr); \
  }
ON_OVERFLOW(add) ON_OVERFLOW(sub) ON_OVERFLOW(mul) ON_OVERFLOW(negate) ON_OVERFLOW(divrem)
#endif
#ifdef __cplusplus
}
#endif

#ifdef _WIN32
#include <windows.h>

static LONG WINAPI onException(EXCEPTION_POINTERS *thrown) {
  const DWORD code = thrown->ExceptionRecord->ExceptionCode;
  if (code == EXCEPTION_INT_DIVIDE_BY_ZERO) die("division", 0);
  if (code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW) die("access", code == EXCEPTION_STACK_OVERFLOW);
  if (code == EXCEPTION_ILLEGAL_INSTRUCTION) die("abort", 0);
  return EXCEPTION_CONTINUE_SEARCH;
}

static void onAbort(int unused) { die("abort", 0); }

static void catchCrashes(void) {
  AddVectoredExceptionHandler(1, onException);
  signal(SIGABRT, onAbort);
}

/** fopen would take the path to be in the system's code page. */
static FILE *create(const char *path) {
  static wchar_t wide[4096];
  MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 4096);
  return _wfopen(wide, L"wb");
}
#else
static void onSignal(int number, siginfo_t *about, void *unused) {
  const int isAccess = number == SIGSEGV || number == SIGBUS;
  const int isOutOfStack = isAccess && labs((char *)about->si_addr - deepestFrame) < 1 << 20;
  die(isAccess ? "access" : number == SIGFPE ? "division" : "abort", isOutOfStack);
}

static void catchCrashes(void) {
  static char spare[1 << 18];
  static stack_t stack;
  static struct sigaction action;
  const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP};
  stack.ss_sp = spare;
  stack.ss_size = sizeof spare;
  sigaltstack(&stack, NULL);
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (size_t at = 0; at < sizeof signals / sizeof *signals; at++) sigaction(signals[at], &action, NULL);
}

static FILE *create(const char *path) { return fopen(path, "wb"); }
#endif

void gridwalk_start(void) {
  static char path[4096];
  catchCrashes();
  FILE *request = fopen("gridwalk-request.txt", "rb");
  if (!request) return;
  double numbers[3];
  if (fscanf(request, "%4095[^\n] %lf %lf %lf", path, numbers, numbers + 1, numbers + 2) == 4) logFile = create(path);
  maxSteps = (long long)numbers[0], firstTraced = (long long)numbers[1], lastTraced = (long long)numbers[2];
  for (int site; fscanf(request, "%d", &site) == 1;) if (site < MAX_SITES) isNoted[site] = 1;
  atexit(endLog);
  fclose(request);
}
