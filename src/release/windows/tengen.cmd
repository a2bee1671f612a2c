@echo off
rem Tengen's command line. TENGEN_JAVA_OPTS adds JVM flags.
setlocal DisableDelayedExpansion
if not exist "%~dp0pbrain-tengen64.exe" goto missing
"%~dp0pbrain-tengen64.exe" --command %*
exit /b %errorlevel%

:missing
echo ERROR cannot find "%~dp0pbrain-tengen64.exe": keep it, or a link to it, beside tengen.cmd 1>&2
exit /b 1
