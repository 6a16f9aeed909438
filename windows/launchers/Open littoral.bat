@echo off
rem Opens littoral in a browser. To open a project, drop its folder on this file.
setlocal DisableDelayedExpansion
if not exist "%~dp0python\python.exe" goto still_zipped
title littoral: keep this window open while you work
"%~dp0python\python.exe" -m littoral open %*
if not errorlevel 1 exit /b 0
pause
exit /b 1

:still_zipped
echo littoral cannot start from inside the zip. Extract it first:
echo right-click the zip, choose "Extract All", then open the new folder
echo and double-click "Open littoral" there.
echo.
echo If you have moved this file out of that folder, put it back and use a shortcut.
pause
exit /b 1
