cp -r exports inbox
