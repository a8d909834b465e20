storage-full = The disk that holds { $path } is full ({ $detail }). Nothing was half written. Free some space, then try again.
storage-read-only = { $path } cannot be opened for writing: it or its folder is read-only, or is not what it should be ({ $detail }). Nothing was half written. Mend its permissions, or set QUANTUM_TUTOR_HOME to another folder, then try again.
storage-locked = Another program has kept { $path } locked for a long time ({ $detail }). Nothing was half written. Close that program, or wait for it, then try again.
storage-io = The disk could not read or write { $path } ({ $detail }). It may be full or unplugged. Nothing was half written. Check it, then try again.
storage-newer = { $path } was written by a newer version of Quantum Tutor ({ $detail }), and was left untouched. Update Quantum Tutor to use it.
storage-damaged = The database { $path } is damaged ({ $detail }). It was neither deleted nor replaced. To go on, run `quantum-tutor admin restore`, which puts it aside and uses the automatic backups. With no backup, rename it, then `quantum-tutor admin import FILE` takes your last export.
