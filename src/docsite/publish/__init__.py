"""The files published beside the pages: the wheel, fonts, scripts, pictures and indexes."""
