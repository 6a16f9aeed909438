@echo off
rem littoral for a command prompt. Try: littoral --help
setlocal DisableDelayedExpansion
if not exist "%~dp0python\python.exe" goto still_zipped
"%~dp0python\python.exe" -m littoral %*
exit /b %errorlevel%

:still_zipped
echo littoral cannot start from inside the zip. Extract it first:
echo right-click the zip, and choose "Extract All".
pause
exit /b 1
