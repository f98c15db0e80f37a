@echo off
rem Builds Ticscope when its sources are newer than the jar, then runs it in the caller's folder.
setlocal
set "TICSCOPE_ROOT=%~dp0"
set "JAR=%~dp0app\target\ticscope.jar"
set "ARCHIVE=%~dp0app\target\ticscope.jsa"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (dir "%JAVA%" >nul 2>&1) else (where java >nul 2>&1)
if errorlevel 1 (
    >&2 echo ticscope: Java 17 or later is needed, and it was not found.
    exit /b 2
)

call :is_fresh && goto run
where mvn >nul 2>&1
if errorlevel 1 (
    >&2 echo ticscope: building needs Maven, and 'mvn' is not on the PATH.
    exit /b 2
)
if not exist "%~dp0app\target" mkdir "%~dp0app\target" || exit /b 2

rem Windows lets one process at a time hold a file open for writing, and that is the lock.
set "BUILT="
set TRIES=0
:lock
8>&2 2>nul (9>"%~dp0app\target\build.lock" call :build 2>&8)
if "%BUILT%"=="yes" goto run
if "%BUILT%"=="no" (
    >&2 echo ticscope: the build failed. If Ticscope is running, close it and try again.
    exit /b 2
)
set /a TRIES+=1
if %TRIES% gtr 900 (
    >&2 echo ticscope: cannot build: another build is still running, or the folder is not writable.
    exit /b 2
)
powershell -NoProfile -Command "Start-Sleep 1"
goto lock

:run
set "COLLECTOR="
for %%c in (trace replay explain ghosts export compare ailist) do if "%~1"=="%%c" set "COLLECTOR=-XX:+UseSerialGC"
for %%c in (experiment search shrink lessons) do if "%~1"=="%%c" set "COLLECTOR=-XX:+UseParallelGC"
if defined JAVA_TOOL_OPTIONS set "COLLECTOR="
if defined JDK_JAVA_OPTIONS set "COLLECTOR="
if defined _JAVA_OPTIONS set "COLLECTOR="
set "LONG_PLAY="
for %%c in (experiment search) do if "%~1"=="%%c" set LONG_PLAY="@%TICSCOPE_ROOT%config\long-play-options"
set "SHARING="
if exist "%ARCHIVE%" set SHARING="-XX:SharedArchiveFile=%ARCHIVE%" -Xshare:auto -Xlog:disable

rem Ticscope prints UTF-8. The console is told so, and gets its own code page back afterwards.
rem Some languages end chcp's answer with a full stop, and chcp would swallow piped input if it were let.
set "CODE_PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
if defined CODE_PAGE chcp 65001 <nul >nul
"%JAVA%" %COLLECTOR% %SHARING% "@%TICSCOPE_ROOT%config\java-options" %LONG_PLAY% -jar "%JAR%" %*
set "STATUS=%errorlevel%"
if defined CODE_PAGE chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%

:is_fresh
if not exist "%JAR%" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TICSCOPE_ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-ChildItem sim\src\main, lessons\src\main, app\src\main -Recurse); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }"
exit /b %errorlevel%

:build
set "BUILT=yes"
call :is_fresh && exit /b 0
set "BUILT=no"
>&2 echo Building Ticscope...
pushd "%TICSCOPE_ROOT%"
call mvn -B -q -Dquick -Dmaven.test.skip=true package <nul >&2
set "STATUS=%errorlevel%"
popd
if not "%STATUS%"=="0" exit /b 1
del /f /q "%ARCHIVE%" >nul 2>&1
move /y "%TICSCOPE_ROOT%app\target\ticscope-all.jar" "%JAR%" >nul || exit /b 1
set "BUILT=yes"
"%JAVA%" -cp "%JAR%" org.ticscope.app.cli.startup.ClassArchive "%ARCHIVE%" <nul >nul 2>&1
exit /b 0
