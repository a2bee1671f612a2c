/*
 * pbrain-tengen64.exe: runs tengen.jar on the bundled runtime, inside this very process, so that a
 * manager's suspension, memory count and kill all reach the JVM.
 *
 *   pbrain-tengen64.exe ARGS             as "tengen brain ARGS"
 *   pbrain-tengen64.exe --command ARGS   as "tengen ARGS"; tengen.cmd passes this
 */
#include <jni.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

/* BRAIN_FLAGS and COMMAND_FLAGS, which the build copies from the shell launchers. */
#include "flags.h"

enum { PATH_CHARS = 32768, TEXT_BYTES = 4 * PATH_CHARS, LOG_BYTES = 512, MAX_OPTIONS = 256 };

typedef jint(JNICALL *CreateJavaVm)(JavaVM **, void **, void *);
typedef int(__cdecl *PutEnv)(const char *);

/* Asks the C runtime to expand wildcards in arguments, which cmd.exe leaves to programs. */
int _dowildcard = 1;

/* The JVM's hooks take no context, so what they need is global. */
static HANDLE error_stream;
static char jvm_log[LOG_BYTES];

static _Noreturn void fail(const char *format, ...) {
  static char line[TEXT_BYTES] = "ERROR ";
  size_t start = strlen(line);
  va_list arguments;
  va_start(arguments, format);
  _vsnprintf(line + start, sizeof line - start - 2, format, arguments);
  va_end(arguments);
  for (char *c = line; (c = strpbrk(c, "\r\n")) != NULL;) {
    *c = ' ';
  }
  strcat(line, "\n");
  DWORD written;
  WriteFile(error_stream, line, (DWORD)strlen(line), &written, NULL);
  ExitProcess(1);
}

static void *allocate(size_t count, size_t size) {
  void *memory = calloc(count, size);
  if (memory == NULL) {
    fail("out of memory");
  }
  return memory;
}

static wchar_t *join(const wchar_t *first, const wchar_t *second) {
  return wcscat(wcscpy(allocate(wcslen(first) + wcslen(second) + 1, sizeof *first), first), second);
}

/* In the process's code page, which is how the JVM reads its options and its own location. */
static char *narrow(const wchar_t *text) {
  int size = WideCharToMultiByte(CP_ACP, 0, text, -1, NULL, 0, NULL, NULL);
  char *bytes = allocate(size, 1);
  WideCharToMultiByte(CP_ACP, 0, text, -1, bytes, size, NULL, NULL);
  return bytes;
}

static bool fits_code_page(const wchar_t *text) {
  static wchar_t back[PATH_CHARS];
  MultiByteToWideChar(CP_ACP, 0, narrow(text), -1, back, PATH_CHARS);
  return wcscmp(text, back) == 0;
}

static bool exists(const wchar_t *path) {
  return GetFileAttributesW(path) != INVALID_FILE_ATTRIBUTES;
}

/* The folder of a file, without the \\?\ prefix, which the JVM cannot take. */
static wchar_t *folder_of(const wchar_t *file) {
  wchar_t *folder = wcsncmp(file, L"\\\\?\\UNC\\", 8) == 0 ? join(L"\\\\", file + 8)
                    : wcsncmp(file, L"\\\\?\\", 4) == 0    ? join(L"", file + 4)
                                                           : join(L"", file);
  wchar_t *separator = wcsrchr(folder, L'\\');
  if (separator != NULL) {
    *separator = L'\0';
  }
  return folder;
}

static bool holds_jar(const wchar_t *folder) { return exists(join(folder, L"\\tengen.jar")); }

/* The folder of this program, or of the file that it is a link to. */
static wchar_t *find_home(void) {
  static wchar_t self[PATH_CHARS], target[PATH_CHARS];
  GetModuleFileNameW(NULL, self, PATH_CHARS - 1);
  wchar_t *home = folder_of(self);
  if (holds_jar(home)) {
    return home;
  }
  HANDLE file = CreateFileW(self, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
  if (GetFinalPathNameByHandleW(file, target, PATH_CHARS - 1, 0) > 0) {
    home = folder_of(target);
  }
  /* Wine follows a Unix link only in this query, whose answer lacks the drive. */
  FILE_NAME_INFO *name = allocate(PATH_CHARS, sizeof(wchar_t));
  if (!holds_jar(home) && GetFileInformationByHandleEx(file, FileNameInfo, name, PATH_CHARS)) {
    for (wchar_t drive[] = L"C:"; drive[0] <= L'Z'; drive[0]++) {
      wchar_t *folder = folder_of(join(drive, name->FileName));
      if (GetDriveTypeW(join(drive, L"\\")) == DRIVE_FIXED && holds_jar(folder)) {
        home = folder;
        break;
      }
    }
  }
  CloseHandle(file);
  return home;
}

/* The manifest makes the code page UTF-8. Before Windows 10 1903, the 8.3 name has to serve. */
static const wchar_t *name_for_jvm(const wchar_t *home) {
  static wchar_t short_name[PATH_CHARS];
  if (fits_code_page(home) && wcschr(home, L';') == NULL) {
    return home;
  }
  if (GetShortPathNameW(home, short_name, PATH_CHARS) == 0 || !fits_code_page(short_name) ||
      wcschr(short_name, L';') != NULL) {
    fail("Java cannot run from a path with a semicolon or with these letters: %s", narrow(home));
  }
  return short_name;
}

static const wchar_t *require(const wchar_t *home, const wchar_t *file) {
  const wchar_t *path = join(home, file);
  if (!exists(path)) {
    fail("cannot find %s: unpack the whole ZIP and keep its files together", narrow(path));
  }
  return path;
}

static CreateJavaVm load_jvm(const wchar_t *home) {
  const wchar_t *path = require(home, L"\\runtime\\bin\\server\\jvm.dll");
  require(home, L"\\runtime\\lib\\modules");
  /* The C++ runtime that jvm.dll needs lies there. Reset, since child processes inherit it. */
  SetDllDirectoryW(join(home, L"\\runtime\\bin"));
  HMODULE library = LoadLibraryW(path);
  DWORD error = GetLastError();
  SetDllDirectoryW(NULL);
  FARPROC create = library == NULL ? NULL : GetProcAddress(library, "JNI_CreateJavaVM");
  if (create == NULL) {
    fail("cannot load %s (Windows error %lu)", narrow(path), error);
  }
  return (CreateJavaVm)(void *)create;
}

/* The JVM announces these, and they could clash with our flags. Its C runtime has its own copy. */
static void forget_java_options(void) {
  PutEnv put = (PutEnv)(void *)GetProcAddress(GetModuleHandleW(L"ucrtbase.dll"), "_putenv");
  if (put != NULL) {
    put("JAVA_TOOL_OPTIONS=");
    put("_JAVA_OPTIONS=");
  }
}

/* Keeps the start of what the JVM would have printed, to explain a failure with. */
static jint JNICALL on_jvm_print(FILE *stream, const char *format, va_list arguments) {
  (void)stream;
  size_t used = strlen(jvm_log);
  _vsnprintf(jvm_log + used, sizeof jvm_log - used - 1, format, arguments);
  return (jint)(strlen(jvm_log) - used);
}

static void JNICALL on_jvm_abort(void) { fail("the Java runtime failed. %s", jvm_log); }

static void add_option(JavaVMInitArgs *setup, const char *text, void *hook) {
  if (setup->nOptions == MAX_OPTIONS) {
    fail("TENGEN_JAVA_OPTS holds too many flags");
  }
  setup->options[setup->nOptions++] = (JavaVMOption){(char *)text, hook};
}

static void add_flags(JavaVMInitArgs *setup, const wchar_t *flags) {
  for (char *flag = strtok(narrow(flags), " \t"); flag != NULL; flag = strtok(NULL, " \t")) {
    add_option(setup, flag, NULL);
  }
}

static JavaVMInitArgs jvm_setup(const wchar_t *jar, bool brain) {
  JavaVMInitArgs setup = {JNI_VERSION_10, 0, allocate(MAX_OPTIONS, sizeof(JavaVMOption)), JNI_FALSE};
  const wchar_t *extra = _wgetenv(L"TENGEN_JAVA_OPTS");
  extra = extra == NULL ? L"" : extra;
  /* The hook would swallow a log that the user asks for, even one to a file. */
  if (brain && wcsstr(extra, L"-Xlog") == NULL) {
    add_option(&setup, "vfprintf", (void *)on_jvm_print);
  }
  add_option(&setup, "abort", (void *)on_jvm_abort);
  add_option(&setup, narrow(join(L"-Djava.class.path=", jar)), NULL);
  /* For the Vector API. Only "java -jar" reads the same request in the jar's manifest. */
  add_option(&setup, "--add-exports=java.base/jdk.internal.module=ALL-UNNAMED", NULL);
  add_option(&setup, "-Dfile.encoding=UTF-8", NULL);
  add_flags(&setup, brain ? BRAIN_FLAGS : COMMAND_FLAGS);
  add_flags(&setup, extra);
  return setup;
}

static void fail_on_exception(JNIEnv *env, const char *what, const wchar_t *jar) {
  jthrowable exception = (*env)->ExceptionOccurred(env);
  if (exception == NULL) {
    return;
  }
  (*env)->ExceptionClear(env);
  jclass type = (*env)->GetObjectClass(env, exception);
  jmethodID describe = (*env)->GetMethodID(env, type, "toString", "()Ljava/lang/String;");
  jstring text = (*env)->CallObjectMethod(env, exception, describe);
  fail("%s %s: %s", what, narrow(jar),
       text == NULL ? "unknown cause" : (*env)->GetStringUTFChars(env, text, NULL));
}

static void run_main(JNIEnv *env, const wchar_t *jar, int count, wchar_t **words) {
  jclass entry = (*env)->FindClass(env, "tengen/cli/Main");
  fail_on_exception(env, "cannot load Tengen from", jar);
  jmethodID method = (*env)->GetStaticMethodID(env, entry, "main", "([Ljava/lang/String;)V");
  fail_on_exception(env, "cannot load Tengen from", jar);
  jclass string = (*env)->FindClass(env, "java/lang/String");
  jobjectArray arguments = (*env)->NewObjectArray(env, count, string, NULL);
  for (int i = 0; i < count; i++) {
    jstring word = (*env)->NewString(env, words[i], (jsize)wcslen(words[i]));
    (*env)->SetObjectArrayElement(env, arguments, i, word);
    (*env)->DeleteLocalRef(env, word);
  }
  (*env)->CallStaticVoidMethod(env, entry, method, arguments);
  fail_on_exception(env, "internal error in", jar);
}

int wmain(int count, wchar_t **words) {
  /* Turn the words, in place, into the arguments of tengen.cli.Main. */
  if (count < 2 || wcscmp(words[1], L"--command") != 0) {
    words[0] = L"brain";
  } else if (count == 2) {
    words[0] = L"--help";
    count = 1;
  } else {
    words += 2;
    count -= 2;
  }
  bool brain = wcscmp(words[0], L"brain") == 0;

  /* A manager shows a brain's standard output, and Piskvork forfeits for any other line. */
  error_stream = GetStdHandle(brain ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);

  const wchar_t *home = name_for_jvm(find_home());
  const wchar_t *jar = require(home, L"\\tengen.jar");
  CreateJavaVm create = load_jvm(home);
  forget_java_options();

  JavaVMInitArgs setup = jvm_setup(jar, brain);
  JavaVM *vm;
  JNIEnv *env;
  if (create(&vm, (void **)&env, &setup) != JNI_OK) {
    on_jvm_abort();
  }
  run_main(env, jar, count, words);
  (*vm)->DestroyJavaVM(vm);
  return 0;
}
