/** Runs archives.py in Pyodide. The arguments are the folders that it knows by these names. */

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
for (const [place, name] of ["tools", "oddtrick", "packages", "cache", "runtime"].entries()) {
  pyodide.mountNodeFS(`/host/${name}`, process.argv[2 + place]);
}
pyodide.runPython("import runpy; runpy.run_path('/host/tools/archives.py', run_name='__main__')");
